/** Tokens, and the parts that citations of every family share: dates, locators and the words around them. */
@NullMarked
package dev.citegate.citation.syntax;

import org.jspecify.annotations.NullMarked;
