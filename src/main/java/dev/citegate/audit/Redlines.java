package dev.citegate.audit;

import dev.citegate.audit.Redline.Run;
import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.Marker;
import dev.citegate.manuscript.formats.Manuscripts;
import dev.citegate.text.Edit;
import dev.citegate.text.Folding;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads each change off the texts before and after its pass. Only a page asks, so an audit keeps none of those texts. */
public final class Redlines {

    /** A change of fewer characters gets a word more on each side. */
    private static final int BRIEF = 5;

    private static final int LONGEST_WORD = 300;

    /** Chinese has no spaces to stop at. */
    private static final int HAN_CONTEXT = 8;

    /** A finding that is longer is about a paragraph or an entry, and would bury the change. */
    private static final int LONGEST_CONTEXT = 80;

    private static final Run CUT = new Run("…", Set.of());

    private Redlines() {}

    /** In text order. */
    public static List<Redline> of(Audit audit) {
        Review review = audit.review();
        Revision revision = review.revision();
        Map<Integer, List<History.Made>> byPass = review.history().lasting().stream()
                .collect(Collectors.groupingBy(made -> made.site().pass()));
        List<Redline> all = new ArrayList<>();
        Manuscript before = review.original().manuscript();
        for (int pass = 0; pass < revision.passCount(); pass++) {
            Manuscript after = pass == revision.passCount() - 1
                    ? review.current().manuscript()
                    : Manuscripts.revise(before, revision.edits(pass));
            Map<Edit, Span> results = revision.results(pass);
            for (History.Made made : byPass.getOrDefault(pass, List.of())) {
                all.add(of(made, before, after, results));
            }
            before = after;
        }
        all.sort(Comparator.comparingInt(redline -> redline.change().offset()));
        return all;
    }

    private static Redline of(History.Made made, Manuscript before, Manuscript after, Map<Edit, Span> results) {
        History.Site site = made.site();
        String id = ChosenCorrections.id(made);
        if (!made.change().story().isEmpty()) {
            List<Run> words = site.edits().size() > 1
                    ? List.of()
                    : shown(before, site.about()).runs(site.about());
            return new Redline(made.change(), id, site.place(), words, List.of());
        }
        Span old = site.edits().stream().map(Edit::origin).reduce(Span::cover).orElseThrow();
        Span result =
                site.edits().stream().map(results::get).reduce(Span::cover).orElseThrow();
        Optional<Excerpt> was = inBlock(before, old);
        Optional<Excerpt> is = inBlock(after, result);
        // What no reader sees, such as a link's target or a field of BibTeX, is shown as it is typed.
        boolean seen = made.laysOut()
                || (was.isPresent()
                        && is.isPresent()
                        && !was.get().runs(old).equals(is.get().runs(result)));
        Excerpt from = was.filter(excerpt -> seen).orElseGet(() -> typed(before, old));
        Excerpt to = is.filter(excerpt -> seen).orElseGet(() -> typed(after, result));
        Span context = site.about().length() <= LONGEST_CONTEXT ? old.cover(site.about()) : old;
        List<Run> left = from.leadingTo(old, context);
        List<Run> right = from.following(old, context);
        return new Redline(
                made.change(), id, site.place(), join(left, from.runs(old), right), join(left, to.runs(result), right));
    }

    private static List<Run> join(List<Run> left, List<Run> middle, List<Run> right) {
        List<Run> joined = new ArrayList<>();
        Stream.of(left, middle, right).forEach(runs -> runs.forEach(run -> append(joined, run)));
        return joined;
    }

    private static void append(List<Run> runs, Run run) {
        int last = runs.size() - 1;
        if (last >= 0 && runs.get(last).marks().equals(run.marks())) {
            runs.set(last, new Run(runs.get(last).text() + run.text(), run.marks()));
        } else {
            runs.add(run);
        }
    }

    private static Excerpt shown(Manuscript manuscript, Span span) {
        return inBlock(manuscript, span).orElseGet(() -> typed(manuscript, span));
    }

    private static Optional<Excerpt> inBlock(Manuscript manuscript, Span span) {
        return manuscript
                .blockAround(span)
                .map(Block::passage)
                .map(passage -> new Excerpt(passage, manuscript.source()));
    }

    /** The source around a span, without its markers. */
    private static Excerpt typed(Manuscript manuscript, Span span) {
        String source = manuscript.source();
        int reach = 2 * LONGEST_WORD;
        Span window = new Span(Math.max(0, span.start() - reach), Math.min(source.length(), span.end() + reach));
        Passage.Builder text = new Passage.Builder();
        int from = window.start();
        for (Marker marker : manuscript.markersIn(window)) {
            text.append(
                    source.substring(from, marker.span().start()),
                    new Span(from, marker.span().start()),
                    0);
            from = marker.span().end();
        }
        text.append(source.substring(from, window.end()), new Span(from, window.end()), 0);
        return new Excerpt(text.build(), source);
    }

    /** A passage that is asked for its words by source spans. */
    private record Excerpt(Passage passage, String source) {
        List<Run> runs(Span span) {
            return runs(passage.indexAt(span.start()), passage.indexAt(span.end()));
        }

        List<Run> leadingTo(Span span, Span context) {
            int start = reach(passage.indexAt(context.start()), -1, context.length() < BRIEF);
            return join(cutAt(start - 1), runs(start, passage.indexAt(span.start())), List.of());
        }

        List<Run> following(Span span, Span context) {
            int end = reach(passage.indexAt(context.end()), 1, context.length() < BRIEF);
            return join(List.of(), runs(passage.indexAt(span.end()), end), cutAt(end));
        }

        private List<Run> cutAt(int index) {
            return stopsAt(index) ? List.of() : List.of(CUT);
        }

        private int reach(int from, int direction, boolean wordMore) {
            int ahead = Math.min(direction, 0);
            int at = wordMore && charAt(from + ahead) == ' ' ? from + direction : from;
            int han = 0;
            while (!stopsAt(at + ahead) && Math.abs(at - from) < LONGEST_WORD && han < HAN_CONTEXT) {
                han += Folding.hasHan(String.valueOf(charAt(at + ahead))) ? 1 : 0;
                at += direction;
            }
            return Character.isLowSurrogate(charAt(at)) ? at + direction : at;
        }

        private boolean stopsAt(int index) {
            return Character.isWhitespace(charAt(index)) || charAt(index) == '\0';
        }

        private char charAt(int index) {
            return index < 0 || index >= passage.length()
                    ? '\n'
                    : passage.text().charAt(index);
        }

        private List<Run> runs(int from, int to) {
            List<Run> runs = new ArrayList<>();
            int start = from;
            while (start < to) {
                Set<Mark> marks = marksAt(start);
                StringBuilder text = new StringBuilder();
                for (; start < to && marksAt(start).equals(marks); start++) {
                    text.append(
                            charAt(start) == Passage.OBJECT
                                    ? passage.source(start, start + 1).of(source)
                                    : charAt(start));
                }
                runs.add(new Run(text.toString(), marks));
            }
            return runs;
        }

        private Set<Mark> marksAt(int index) {
            return Mark.FONT.stream().filter(mark -> passage.has(mark, index)).collect(Collectors.toUnmodifiableSet());
        }
    }
}
