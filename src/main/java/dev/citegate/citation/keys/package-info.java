/** Citations by key. */
@NullMarked
package dev.citegate.citation.keys;

import org.jspecify.annotations.NullMarked;
