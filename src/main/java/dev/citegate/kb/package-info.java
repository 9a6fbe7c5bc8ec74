/** Spot-checks a library of research notes for invented citations. */
@NullMarked
package dev.citegate.kb;

import org.jspecify.annotations.NullMarked;
