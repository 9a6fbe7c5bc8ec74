/** The verdicts on claims, as an audit gives them to its host. */
@NullMarked
package dev.citegate.verify.claim;

import org.jspecify.annotations.NullMarked;
