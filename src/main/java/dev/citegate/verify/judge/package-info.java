@NullMarked
package dev.citegate.verify.judge;

import org.jspecify.annotations.NullMarked;
