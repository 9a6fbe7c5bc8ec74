/** Rules that hold each entry to the traits of its style. */
@NullMarked
package dev.citegate.rule.entry;

import org.jspecify.annotations.NullMarked;
