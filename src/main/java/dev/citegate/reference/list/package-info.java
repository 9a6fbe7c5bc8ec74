/** Finds the reference list and splits it into entries. */
@NullMarked
package dev.citegate.reference.list;

import org.jspecify.annotations.NullMarked;
