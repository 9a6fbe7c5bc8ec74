/** Tells and changes the letter case of English titles. */
@NullMarked
package dev.citegate.lexicon.casing;

import org.jspecify.annotations.NullMarked;
