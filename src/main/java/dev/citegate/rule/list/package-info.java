/** Rules on the reference list as a whole: its heading, layout and order. */
@NullMarked
package dev.citegate.rule.list;

import org.jspecify.annotations.NullMarked;
