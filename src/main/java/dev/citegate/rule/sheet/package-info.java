/** Holds entries to a CSL sheet, by rendering each and comparing. */
@NullMarked
package dev.citegate.rule.sheet;

import org.jspecify.annotations.NullMarked;
