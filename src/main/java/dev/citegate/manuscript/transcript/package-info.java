/** The text of files that have no source of their own: Word and PDF. */
@NullMarked
package dev.citegate.manuscript.transcript;

import org.jspecify.annotations.NullMarked;
