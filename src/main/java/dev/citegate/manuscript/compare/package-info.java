/** Compares a draft with its corrected self, for a format that records changes as an editor would make them. */
@NullMarked
package dev.citegate.manuscript.compare;

import org.jspecify.annotations.NullMarked;
