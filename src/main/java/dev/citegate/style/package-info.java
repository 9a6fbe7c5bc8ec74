/** The styles as profiles, their detection, and the order of a list. */
@NullMarked
package dev.citegate.style;

import org.jspecify.annotations.NullMarked;
