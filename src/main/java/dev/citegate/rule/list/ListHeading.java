package dev.citegate.rule.list;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.reference.RefList;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Fix;
import dev.citegate.rule.FormatRule;
import dev.citegate.style.ListForm;
import dev.citegate.style.Profile;
import dev.citegate.text.Edit;
import dev.citegate.text.Folding;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The list has the heading that its style gives it. */
public final class ListHeading implements FormatRule {

    private static final Pattern STANDARD =
            Pattern.compile("(?i)[\\d. ]*+(" + String.join("|", Lexicon.PLAIN_LIST_HEADING.items()) + "):?");

    @Override
    public List<Finding> check(Draft draft) {
        List<RefList.Part> parts = draft.references().parts();
        if (parts.size() != 1 || draft.entries().isEmpty() || draft.isTypeset()) {
            return List.of();
        }
        return draft
                .profile()
                .flatMap(style -> parts.get(0).heading().flatMap(heading -> check(draft, style, heading)))
                .stream()
                .toList();
    }

    private Optional<Finding> check(Draft draft, Profile style, Passage heading) {
        Matcher words = STANDARD.matcher(heading.text());
        ListForm form = style.governing(heading.text()).list();
        if (!words.matches()
                || form.headings().stream().anyMatch(words.group(1)::equalsIgnoreCase)
                || Folding.hasHan(words.group(1)) != Folding.hasHan(form.heading())) {
            return Optional.empty();
        }
        String written = words.group(1);
        Span span = heading.source(words.start(1), words.end(1));
        String requirement = "the list is headed “" + form.heading() + "”";
        Finding finding = warning(span, "In " + style.title() + ", " + requirement + ".");
        String anchor = "#" + written.toLowerCase(Locale.ROOT).replace(' ', '-') + ")";
        if (draft.source().contains(anchor) || !span.of(draft.source()).equals(written)) {
            return Optional.of(finding.suggesting("Rename the heading, and any link to it."));
        }
        boolean capitals = written.equals(written.toUpperCase(Locale.ROOT));
        String wanted = capitals ? form.heading().toUpperCase(Locale.ROOT) : form.heading();
        return Optional.of(finding.fixedBy(Fix.of(style.title() + ": " + requirement, Edit.replace(span, wanted))));
    }
}
