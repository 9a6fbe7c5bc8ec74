/** Citations by names and date. */
@NullMarked
package dev.citegate.citation.authordate;

import org.jspecify.annotations.NullMarked;
