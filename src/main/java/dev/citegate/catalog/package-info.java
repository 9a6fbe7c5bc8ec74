/** What providers say of works. Each kind of provider has a package below this one. */
@NullMarked
package dev.citegate.catalog;

import org.jspecify.annotations.NullMarked;
