/** Citations in footnotes and endnotes. */
@NullMarked
package dev.citegate.citation.notes;

import org.jspecify.annotations.NullMarked;
