/** Citations by names and page, as in MLA. */
@NullMarked
package dev.citegate.citation.authorpage;

import org.jspecify.annotations.NullMarked;
