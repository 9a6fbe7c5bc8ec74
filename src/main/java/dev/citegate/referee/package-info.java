/** Judges proposed edits from the text before and after them, whatever the parse that proposed them says. */
@NullMarked
package dev.citegate.referee;

import org.jspecify.annotations.NullMarked;
