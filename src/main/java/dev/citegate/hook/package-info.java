/** Checks one write against a research corpus: that its sources are there, and that its wording fits their GRADE. */
@NullMarked
package dev.citegate.hook;

import org.jspecify.annotations.NullMarked;
