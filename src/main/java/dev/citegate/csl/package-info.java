/** CSL sheets: finding one, rendering a work by it through citeproc-java, and reading an entry by it. */
@NullMarked
package dev.citegate.csl;

import org.jspecify.annotations.NullMarked;
