/** Runs the scanners of all families, and settles which one the draft cites in. */
@NullMarked
package dev.citegate.citation.finder;

import org.jspecify.annotations.NullMarked;
