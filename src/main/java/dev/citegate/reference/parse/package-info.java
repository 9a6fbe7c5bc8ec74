/** The recognisers that read one reference from left to right. */
@NullMarked
package dev.citegate.reference.parse;

import org.jspecify.annotations.NullMarked;
