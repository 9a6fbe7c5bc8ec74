/** Markdown in several files: Quarto, R Markdown, bookdown and Jupyter notebooks. */
@NullMarked
package dev.citegate.manuscript.quarto;

import org.jspecify.annotations.NullMarked;
