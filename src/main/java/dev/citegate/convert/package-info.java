/** Rewrites a manuscript's citations and reference list in another style, through citeproc-java. */
@NullMarked
package dev.citegate.convert;

import org.jspecify.annotations.NullMarked;
