package dev.citegate.style;

import dev.citegate.text.Span;
import java.util.List;
import java.util.Optional;

/**
 * What style a draft is written in, judged by the draft alone.
 *
 * @param profile absent for a house style, and for a draft with nothing to judge by
 * @param evidence what was counted, as a clause for the report
 * @param strays the citations and entries that are plainly in another style; the draft is mixed if there are any
 */
public record Detection(Optional<Profile> profile, String evidence, List<Span> strays) {
    /** The profile, if it is one of the seven that {@link Style} names. */
    public Optional<Style> style() {
        return profile.flatMap(Profile::style);
    }

    /** A style as it is meant for this draft: APA asked of a Chinese draft is Chinese APA. */
    public Profile inScriptOfDraft(Profile asked) {
        return profile.filter(Profile::isChinese).isPresent() ? asked.in(Profile.Script.HAN) : asked;
    }

    public boolean isMixed() {
        return !strays.isEmpty();
    }
}
