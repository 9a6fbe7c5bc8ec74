/** Spans, edits, line and column, folding and similarity. */
@NullMarked
package dev.citegate.text;

import org.jspecify.annotations.NullMarked;
