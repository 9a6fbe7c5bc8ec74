/** Markdown and plain text. */
@NullMarked
package dev.citegate.manuscript.markdown;

import org.jspecify.annotations.NullMarked;
