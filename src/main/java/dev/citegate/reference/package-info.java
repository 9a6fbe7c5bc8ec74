/** The reference list as read: its entries, their works, and the spans of their fields. */
@NullMarked
package dev.citegate.reference;

import org.jspecify.annotations.NullMarked;
