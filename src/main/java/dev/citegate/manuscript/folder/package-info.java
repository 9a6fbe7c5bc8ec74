/** The only way to the files that a manuscript names, and the limits of that way. */
@NullMarked
package dev.citegate.manuscript.folder;

import org.jspecify.annotations.NullMarked;
