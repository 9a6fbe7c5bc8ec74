package dev.citegate.audit;

import dev.citegate.text.Mark;
import dev.citegate.text.Span;
import java.util.List;
import java.util.Set;

/**
 * A change as a reader of the manuscript sees it: whole words, with their italics and without markup or markers.
 *
 * @param id by which an author can accept or decline it, in another audit of the same input
 * @param span the words that change, in the input
 * @param after empty if the change has a story
 */
public record Redline(Change change, String id, Span span, List<Run> before, List<Run> after) {
    /** Text that is set alike. */
    public record Run(String text, Set<Mark> marks) {}
}
