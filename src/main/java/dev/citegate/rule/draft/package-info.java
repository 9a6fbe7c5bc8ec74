/** Rules on the draft as a whole, and the comments by which an author waives a rule. */
@NullMarked
package dev.citegate.rule.draft;

import org.jspecify.annotations.NullMarked;
