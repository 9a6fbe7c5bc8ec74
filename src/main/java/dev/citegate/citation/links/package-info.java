/** Citations by web address. */
@NullMarked
package dev.citegate.citation.links;

import org.jspecify.annotations.NullMarked;
