/** Cuts an entry into words, numbers and marks. */
@NullMarked
package dev.citegate.reference.token;

import org.jspecify.annotations.NullMarked;
