/** The audit as a page for a browser. */
@NullMarked
package dev.citegate.report.html;

import org.jspecify.annotations.NullMarked;
