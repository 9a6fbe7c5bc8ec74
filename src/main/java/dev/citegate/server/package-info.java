/** The page for authors and the HTTP API: {@code citegate serve}. */
@NullMarked
package dev.citegate.server;

import org.jspecify.annotations.NullMarked;
