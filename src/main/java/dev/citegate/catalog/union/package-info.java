@NullMarked
package dev.citegate.catalog.union;

import org.jspecify.annotations.NullMarked;
