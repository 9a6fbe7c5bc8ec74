/** The verdicts on whether the cited works are real and rightly described. */
@NullMarked
package dev.citegate.verify;

import org.jspecify.annotations.NullMarked;
