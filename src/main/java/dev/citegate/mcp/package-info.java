/** A Model Context Protocol server, through which an agent calls the same routes as the commands do. */
@NullMarked
package dev.citegate.mcp;

import org.jspecify.annotations.NullMarked;
