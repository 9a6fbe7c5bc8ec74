package dev.citegate.rule.entry;

import dev.citegate.manuscript.Markup;
import dev.citegate.rule.Finding;
import dev.citegate.text.Edit;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Scan;
import dev.citegate.text.Span;
import dev.citegate.work.Doi;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A DOI has the style's own prefix. Its place is certain whatever the rest of the entry is like. */
final class DoiForm implements StyleRule {
    private static final Pattern PREFIX = Pattern.compile(
            "(?i)(?<![\\w/.=:-])(?:doi ?[:：]? ?)?(?:(?:https?://)?(?:dx\\.|www\\.)?doi\\.org/ ?){0,2}(?:doi:)?$");
    private static final Pattern OLD_TARGET = Pattern.compile("(http://(?:dx\\.)?|https://dx\\.)doi\\.org/");
    private static final int LONGEST_PREFIX = 60;

    @Override
    public boolean needsFields() {
        return false;
    }

    @Override
    public Optional<Finding> check(StyledEntry entry) {
        String doi = entry.work().doi();
        int start = Doi.isWellFormed(doi) ? entry.text().indexOf(doi) : -1;
        List<String> accepted = entry.form().doi().prefixes();
        String wanted = accepted.get(0);
        if (start < 0 || entry.text().startsWith(". " + wanted, start - wanted.length() - 2)) {
            return Optional.empty();
        }
        Matcher prefix = PREFIX.matcher(entry.text())
                .region(Math.max(0, start - LONGEST_PREFIX), start)
                .useTransparentBounds(true);
        if (!prefix.find()
                || accepted.contains(prefix.group().replace("/ ", "/"))
                || isCommand(entry, prefix.start())) {
            return Optional.empty();
        }
        Span whole = new Span(prefix.start(), start + doi.length());
        Rewrite rewrite = entry.rewrite().certain(true);
        Span written = entry.source(whole);
        String source = entry.draft().source();
        Markup markup = entry.draft().manuscript().markup();
        Span autolink = markup.delimited(source, written, Mark.LINK);
        if (!wanted.startsWith("http") && !autolink.equals(written)) {
            // Angle brackets make a link only of an address.
            rewrite.markup(whole, List.of(Edit.replace(autolink, wanted + doi)));
        } else {
            replacePrefix(entry, rewrite, new Span(prefix.start(), start), wanted);
            int address = markup.targetAfter(source, written.end());
            Matcher target = OLD_TARGET.matcher(source);
            if (address >= 0 && target.region(address, source.length()).lookingAt()) {
                rewrite.markup(whole, List.of(Edit.replace(new Span(target.start(1), target.end(1)), "https://")));
            }
        }
        return rewrite.report(this, "a DOI is written as " + wanted + "10.…");
    }

    /** A label before a link goes apart from the link's own host, so that the link stays whole. */
    private static void replacePrefix(StyledEntry entry, Rewrite rewrite, Span prefix, String wanted) {
        Passage passage = entry.passage();
        int link = Scan.forward(
                prefix.start(), prefix.end(), i -> passage.has(Mark.LINK, i) != passage.has(Mark.LINK, prefix.end()));
        if (link == prefix.start()) {
            rewrite.replaceWhole(link, prefix.end(), wanted);
            return;
        }
        int inLink = entry.source(new Span(link, link + 1)).start();
        Span host = new Span(link, prefix.end());
        rewrite.replaceWhole(prefix.start(), link, "");
        if (host.isEmpty()) {
            rewrite.markup(prefix, List.of(Edit.insert(inLink, wanted)));
        } else {
            rewrite.replaceWhole(link, prefix.end(), wanted);
        }
    }

    /** A prefix that is not typed, but printed by a command, is the typesetter's. */
    private static boolean isCommand(StyledEntry entry, int start) {
        return entry.source(new Span(start, start + 1)).length() > 1;
    }
}
