/** The rules on a pipeline's hidden markers and visible tags, which are checked and never changed. */
@NullMarked
package dev.citegate.rule.marker;

import org.jspecify.annotations.NullMarked;
