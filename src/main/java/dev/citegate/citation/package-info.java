/** In-text citations and where they lead. The sub-packages find them, one for each family. */
@NullMarked
package dev.citegate.citation;

import org.jspecify.annotations.NullMarked;
