/** The union catalog: every provider of records behind one door. */
@NullMarked
package dev.citegate.catalog.union;

import org.jspecify.annotations.NullMarked;
