/** Gathers the evidence on each cited work, and weighs it. */
@NullMarked
package dev.citegate.verify.judge;

import org.jspecify.annotations.NullMarked;
