package dev.citegate.style;

import dev.citegate.text.Span;

/**
 * One choice that an entry or a citation has made, to be compared with the same choice elsewhere in the draft.
 *
 * @param matter what was chosen; only habits in one matter are alike
 * @param way how it was chosen, as what the place has: "the year after the title"
 */
public record Habit(Span place, String matter, String way) {}
