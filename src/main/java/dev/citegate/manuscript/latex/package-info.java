/** LaTeX. */
@NullMarked
package dev.citegate.manuscript.latex;

import org.jspecify.annotations.NullMarked;
