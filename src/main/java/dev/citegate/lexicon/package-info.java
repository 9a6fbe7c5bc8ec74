/** Every word list, once, as resource files by language. */
@NullMarked
package dev.citegate.lexicon;

import org.jspecify.annotations.NullMarked;
