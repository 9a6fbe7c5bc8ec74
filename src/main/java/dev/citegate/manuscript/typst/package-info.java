/** Typst. */
@NullMarked
package dev.citegate.manuscript.typst;

import org.jspecify.annotations.NullMarked;
