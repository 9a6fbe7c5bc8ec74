/** A claim against its source's text, and claims that have no source. */
@NullMarked
package dev.citegate.claims;

import org.jspecify.annotations.NullMarked;
