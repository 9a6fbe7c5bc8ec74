/** The rules on BibTeX and biblatex files. */
@NullMarked
package dev.citegate.rule.bibtex;

import org.jspecify.annotations.NullMarked;
