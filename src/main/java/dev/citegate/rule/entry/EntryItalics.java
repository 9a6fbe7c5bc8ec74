package dev.citegate.rule.entry;

import dev.citegate.manuscript.Capability;
import dev.citegate.reference.Field;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.style.ListForm;
import dev.citegate.text.Folding;
import dev.citegate.text.Mark;
import dev.citegate.text.Span;
import dev.citegate.work.WorkType;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The whole work is in italics, and in APA a journal's volume; an article's title and its issue are not. */
final class EntryItalics implements StyleRule {

    /** A title that may have taken in the details that follow it. */
    private static final Pattern RUN_ON = Pattern.compile(
            "\\p{Ll}{3}\\. |\\[[^\\[\\]]*+]$|\\([^()\\d]*+\\d[^()]*+\\)$|(?i:thesis|dissertation)[)\\]]");

    /** On the site of a newspaper, magazine or blog it is the site that takes the italics. */
    private static final Pattern PERIODICAL = Pattern.compile(
            "Times|Post|Guardian|Journal|Magazine|Review|Herald|Tribune|Daily|Weekly|Economist|Atlantic|Yorker|Blog");

    private static final int LONGEST_VOLUME = 9;

    @Override
    public List<Finding> check(Draft draft) {
        return draft.manuscript().has(Capability.ITALICS) ? StyleRule.super.check(draft) : List.of();
    }

    @Override
    public Optional<Finding> check(StyledEntry entry) {
        if (entry.form().container().setting() == ListForm.Setting.ANY
                || Folding.hasHan(entry.work().title())) {
            return Optional.empty();
        }
        if (isAllUpright(entry)) {
            Rewrite rewrite = entry.rewrite();
            entry.at(entry.work().type().isPart() ? Field.CONTAINER : Field.TITLE)
                    .ifPresent(span -> setUpright(entry, rewrite, span));
            return rewrite.report(this, "the titles of journals and books are not in italics");
        }
        return entry.work().type().isPart() ? checkPart(entry) : checkWhole(entry);
    }

    private static boolean isAllUpright(StyledEntry entry) {
        return entry.form().container().setting() == ListForm.Setting.PLAIN;
    }

    private Optional<Finding> checkWhole(StyledEntry entry) {
        Span title = entry.at(Field.TITLE).orElse(null);
        boolean wanted = entry.form().italicTypes().contains(entry.work().type());
        boolean periodical = entry.is(WorkType.WEB_PAGE)
                && PERIODICAL
                        .matcher(entry.work().container() + entry.work().publisher())
                        .find();
        if (title == null
                || !wanted
                || periodical
                || hasItalics(entry, new Span(title.start(), entry.text().length()))
                || entry.charAt(title.start() - 1) != ' ') {
            return Optional.empty();
        }
        return entry.rewrite()
                .italics(title, title, true)
                .doubtfulIf(RUN_ON.matcher(entry.work().title()).find())
                .report(this, "the title of a work that stands alone is in italics");
    }

    private Optional<Finding> checkPart(StyledEntry entry) {
        Span container = entry.at(Field.CONTAINER).orElse(null);
        Optional<Span> title = entry.at(Field.TITLE);
        Optional<Span> volume = entry.at(Field.VOLUME)
                .filter(span -> span.length() <= LONGEST_VOLUME
                        && !entry.is(WorkType.CHAPTER)
                        && !entry.is(WorkType.CONFERENCE_PAPER));
        // A talk or an online story has its own title in italics, and then not its venue.
        boolean mayStandAlone = volume.isEmpty()
                && entry.at(Field.EDITORS).isEmpty()
                && title.filter(span -> hasItalics(entry, span)).isPresent();
        if (container == null || mayStandAlone) {
            return Optional.empty();
        }
        Rewrite rewrite = entry.rewrite();
        title.ifPresent(span -> setUpright(entry, rewrite, span));
        setItalic(entry, rewrite, container);
        if (!entry.form().italicVolume() || volume.isEmpty()) {
            return rewrite.report(
                    this, "the name of the journal or book is in italics, and the title of its part is not");
        }
        setItalic(entry, rewrite, volume.get());
        // Whatever else the entry holds, the number straight after a journal in italics is its volume.
        if (hasItalics(entry, container)
                && title.filter(span -> hasItalics(entry, span)).isEmpty()
                && entry.between(container.end(), volume.get().start()).equals(", ")
                && entry.at(Field.ISSUE).isPresent()) {
            rewrite.certain(true);
        }
        entry.at(Field.ISSUE)
                .flatMap(issue -> stretchOver(entry, issue))
                .ifPresent(stretch -> rewrite.italics(
                        stretch,
                        new Span(Math.max(stretch.start(), Math.min(volume.get().end(), stretch.end())), stretch.end()),
                        false));
        return rewrite.report(
                this, "the journal and its volume are in italics, and the article's title and issue are not");
    }

    private static void setItalic(StyledEntry entry, Rewrite rewrite, Span span) {
        if (!hasItalics(entry, span)) {
            rewrite.italics(span, span, true);
        }
    }

    /** Italics that run on into the next field are left to the author. */
    private static void setUpright(StyledEntry entry, Rewrite rewrite, Span span) {
        stretchOver(entry, span)
                .ifPresent(stretch -> rewrite.italics(span, stretch, false)
                        .doubtfulIf(!isAllUpright(entry) && stretch.length() > span.length() + 2));
    }

    private static Optional<Span> stretchOver(StyledEntry entry, Span span) {
        return entry.passage().stretches(Mark.ITALIC).stream()
                .filter(stretch -> stretch.contains(span))
                .findFirst();
    }

    private static boolean hasItalics(StyledEntry entry, Span span) {
        return entry.passage().stretches(Mark.ITALIC).stream().anyMatch(span::overlaps);
    }
}
