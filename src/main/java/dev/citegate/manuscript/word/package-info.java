/** Word documents. */
@NullMarked
package dev.citegate.manuscript.word;

import org.jspecify.annotations.NullMarked;
