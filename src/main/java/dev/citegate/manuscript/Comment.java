package dev.citegate.manuscript;

import dev.citegate.text.Span;
import java.util.List;

/**
 * What a corrected file says to its author in the margin.
 *
 * @param places in the input; it stands at the first, and speaks for all
 * @param rule by which a later run knows it
 * @param paragraphs in the manuscript's markup
 */
public record Comment(List<Span> places, String rule, List<String> paragraphs) {}
