/** BibTeX and biblatex files: every entry and field with its place, what they mean, and edits that change one value. */
@NullMarked
package dev.citegate.manuscript.bibtex;

import org.jspecify.annotations.NullMarked;
