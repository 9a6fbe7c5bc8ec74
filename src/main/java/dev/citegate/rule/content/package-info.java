/** Rules on what an entry says, which hold whatever the style. */
@NullMarked
package dev.citegate.rule.content;

import org.jspecify.annotations.NullMarked;
