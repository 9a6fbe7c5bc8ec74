/** PDF, which is read and never written. */
@NullMarked
package dev.citegate.manuscript.pdf;

import org.jspecify.annotations.NullMarked;
