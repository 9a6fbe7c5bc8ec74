/** Reads cited names and titles, and finds the entries that they or a label mean. */
@NullMarked
package dev.citegate.citation.linking;

import org.jspecify.annotations.NullMarked;
