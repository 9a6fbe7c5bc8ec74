package dev.citegate.citation.authorpage;

import dev.citegate.citation.Link;
import dev.citegate.citation.linking.Byline;
import dev.citegate.citation.linking.BylineReader;
import dev.citegate.citation.linking.CitedTitles;
import dev.citegate.citation.linking.CitedTitles.Title;
import dev.citegate.citation.linking.LinkCost;
import dev.citegate.citation.linking.NameKey;
import dev.citegate.citation.linking.NameLinker;
import dev.citegate.citation.linking.NameLinker.Choice;
import dev.citegate.citation.linking.TitleLinker;
import dev.citegate.citation.syntax.Tokens;
import dev.citegate.lexicon.Lexicon;
import dev.citegate.manuscript.Block;
import dev.citegate.reference.Entry;
import dev.citegate.text.Mark;
import dev.citegate.text.Scan;
import dev.citegate.work.WorkDate;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Keeps track of the work that the text last named, which is the one that a bare page in MLA belongs to. */
final class LastNamedWork {
    private static final int LONGEST_BYLINE = 12;
    private static final int MOST_MENTIONS = 6;

    /** A work, and the words that name its authors if they are in the current block. */
    record Subject(Optional<Byline> byline, Link link) {}

    private final NameLinker names;
    private final TitleLinker titles;
    private final BitSet cited = new BitSet();
    private @Nullable Subject current;
    /** The prose since then, the latest first. It is searched only when a page needs its work, which few do. */
    private final Deque<Stretch> unread = new ArrayDeque<>();

    private @Nullable Block block;

    private record Stretch(Tokens t, int from, int to) {}

    LastNamedWork(NameLinker names, TitleLinker titles) {
        this.names = names;
        this.titles = titles;
    }

    Optional<Subject> current() {
        for (Stretch stretch : unread) {
            Optional<Subject> named = lastIn(stretch.t, stretch.from, stretch.to);
            if (named.isPresent()) {
                current = stretch.t.block().equals(block)
                        ? named.get()
                        : new Subject(Optional.empty(), named.get().link());
                break;
            }
        }
        unread.clear();
        return Optional.ofNullable(current);
    }

    /** The subject carries over into a block quotation or the next paragraph, but not past a heading. */
    void enter(Block next) {
        block = next;
        if (next.kind() == Block.Kind.HEADING) {
            unread.clear();
        }
        current = current == null || next.kind() == Block.Kind.HEADING
                ? null
                : new Subject(Optional.empty(), current.link());
    }

    void cite(Link link) {
        link.entry().ifPresent(entry -> cited.set(entry.index()));
        current = new Subject(Optional.empty(), link);
        unread.clear();
    }

    /** Makes the last work that a stretch of prose names, by author or title, the subject. */
    void follow(Tokens t, int from, int to) {
        unread.push(new Stretch(t, from, to));
    }

    private Optional<Subject> lastIn(Tokens t, int from, int to) {
        int tried = 0;
        for (int i = to - 1; i >= from && tried < MOST_MENTIONS; i--) {
            Optional<Subject> named = titleAt(t, i, to);
            if (named.isEmpty() && t.isCapitalised(i) && names.index().hasFirstAuthor(t.key(i))) {
                named = authorAt(t, i);
                tried++;
            }
            if (named.isPresent()) {
                return named;
            }
        }
        return Optional.empty();
    }

    private Optional<Subject> titleAt(Tokens t, int i, int limit) {
        Title title =
                t.has(Mark.ITALIC, i - 1) ? null : CitedTitles.at(t, i, limit).orElse(null);
        if (title == null || !t.isCapitalised(title.first())) {
            return Optional.empty();
        }
        return titles.link(title.text(t))
                .entry()
                .filter(entry -> CitedTitles.fit(title.text(t), entry.work().title()) >= CitedTitles.SAME_START)
                .map(entry -> new Subject(Optional.empty(), new Link.Listed(entry, Link.Agreement.EXACT)));
    }

    private Optional<Subject> authorAt(Tokens t, int from) {
        int limit = Scan.forward(from + 1, from + LONGEST_BYLINE, i -> continuesNames(t, i));
        for (int end = limit; end > from; end--) {
            List<Byline> readings = BylineReader.before(t, end, names.index(), true);
            readings.removeIf(reading -> reading.from() > from);
            boolean last = end == from + 1;
            Optional<Choice> choice = names.choose(readings, WorkDate.ABSENT)
                    .filter(found -> found.isSure()
                            || (last
                                    && !found.matches().isEmpty()
                                    && !found.byline().first().literal()))
                    .filter(found -> found.listedName().kind() != NameKey.Kind.TITLE);
            if (choice.isPresent()) {
                return Optional.of(new Subject(
                        Optional.of(choice.get().byline()),
                        mentioned(t, choice.get().matches())));
            }
        }
        return Optional.empty();
    }

    private static boolean continuesNames(Tokens t, int i) {
        return t.isCapitalised(i)
                || t.is(i, ",&")
                || (t.is(i, ".") && t.key(i - 1).equals("al"))
                || t.isOneOf(i, Lexicon.PARTICLE, Lexicon.NAME_CONNECTOR)
                || (t.isOneOf(i, Lexicon.AND) && !t.isOneOf(i, Lexicon.ARTICLE));
    }

    /** Of one author's works, prose means the one whose title it gives, or else the only one cited so far. */
    private Link mentioned(Tokens t, List<LinkCost> matches) {
        List<Entry> works = matches.stream().map(LinkCost::entry).toList();
        if (works.size() > 1) {
            String prose = StringUtils.left(t.block().text(), 4000);
            List<Entry> titled = works.stream()
                    .filter(entry -> prose.contains(StringUtils.left(
                            StringUtils.substringBefore(entry.work().title(), ':'), 20)))
                    .toList();
            List<Entry> known = titled.isEmpty()
                    ? works.stream().filter(entry -> cited.get(entry.index())).toList()
                    : titled;
            works = known.size() == 1 ? known : works;
        }
        return works.size() == 1 ? new Link.Listed(works.get(0), Link.Agreement.EXACT) : new Link.Ambiguous(works);
    }
}
