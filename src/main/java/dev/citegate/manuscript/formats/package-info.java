/** Picks the reader and the writer for a file. */
@NullMarked
package dev.citegate.manuscript.formats;

import org.jspecify.annotations.NullMarked;
