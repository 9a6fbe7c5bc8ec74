/** Citations by number. */
@NullMarked
package dev.citegate.citation.numeric;

import org.jspecify.annotations.NullMarked;
