package dev.citegate.audit;

import dev.citegate.citation.Authors;
import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Pointer;
import dev.citegate.reference.Entry;
import dev.citegate.reference.Field;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Places;
import dev.citegate.text.Folding;
import dev.citegate.text.Span;
import dev.citegate.work.Initials;
import dev.citegate.work.WorkType;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The places where a draft had the choice that a rule is about, and how it chose. */
final class LikeCases {
    /** @param kind cases are alike only within one, as narrative citations or books */
    private record Case(Span span, String kind) {}

    private interface Finder extends Function<Draft, Stream<Case>> {}

    private static final String NUMBERING = "citation-numbering";
    private static final Finder ENTRIES = entries(entry -> true);
    private static final Finder CITATIONS = citations(citation -> true);
    private static final Finder GROUPS = citations(citation -> citation.cites().size() > 1);
    private static final Finder CHINESE_ENTRIES = entries(entry -> Folding.hasHan(entry.text()));

    private static final Map<String, Finder> BY_RULE = Map.ofEntries(
            Map.entry(
                    "et-al-missing",
                    names((names, cite) ->
                            names.etAl().isPresent() || names.names().size() > 2)),
            Map.entry("et-al-form", names((names, cite) -> names.etAl().isPresent())),
            Map.entry(
                    "et-al-too-few",
                    names((names, cite) -> cite.link()
                            .work()
                            .filter(work -> work.creators().size() > 1
                                    && work.creators().size() <= 3)
                            .isPresent())),
            Map.entry(
                    "citation-conjunction", names((names, cite) -> names.names().size() > 1)),
            Map.entry("narrative-year", draft -> CITATIONS.apply(draft).map(each -> new Case(each.span, ""))),
            Map.entry("year-separator", names((names, cite) -> true)),
            Map.entry("locator-form", cites(cite -> cite.locator().isPresent())),
            Map.entry("note-page-form", cites(cite -> cite.locator().isPresent())),
            Map.entry("citation-separator", GROUPS),
            Map.entry("citation-order", GROUPS),
            Map.entry("repeated-author", citations(LikeCases::repeatsAnAuthor)),
            Map.entry("number-sequence", GROUPS),
            Map.entry("number-brackets", CITATIONS),
            Map.entry("numbered-names", citations(citation -> citation.form() == Citation.Form.NARRATIVE)),
            Map.entry(NUMBERING, CITATIONS),
            Map.entry(
                    "note-doi-form",
                    citations(citation -> citation.block().text().contains("10."))),
            Map.entry("chinese-citation-form", citations(citation -> Folding.hasHan(citation.text()))),
            Map.entry("doi-form", having(Field.DOI)),
            Map.entry(
                    "link-period",
                    entries(entry -> entry.span(Field.DOI)
                            .or(() -> entry.span(Field.URL))
                            .isPresent())),
            Map.entry("retrieved-from", having(Field.URL)),
            Map.entry("author-names", LikeCases::entriesByInitials),
            Map.entry(
                    "author-separators",
                    entries(entry -> entry.reading().names().size() > 1)),
            Map.entry(
                    "author-count",
                    entries(entry ->
                            entry.reading().names().size() > 2 || entry.work().moreAuthors())),
            Map.entry("year-form", having(Field.DATE)),
            Map.entry(
                    "title-case",
                    draft -> draft.entries().stream()
                            .map(entry -> caseOf(
                                    entry,
                                    entry.work().type().name()
                                            + entry.work().title().contains(": ")))),
            Map.entry("title-quotes", LikeCases::entriesByType),
            Map.entry("entry-italics", LikeCases::entriesByType),
            Map.entry("journal-name", entries(entry -> entry.work().type() == WorkType.ARTICLE)),
            Map.entry("edition-form", having(Field.EDITION)),
            Map.entry("editor-form", having(Field.EDITORS)),
            Map.entry("volume-form", having(Field.VOLUME)),
            Map.entry("page-range", having(Field.PAGES)),
            Map.entry("publisher-place", having(Field.PUBLISHER)),
            Map.entry("chinese-entry-names", CHINESE_ENTRIES),
            Map.entry("chinese-entry-year", CHINESE_ENTRIES),
            Map.entry("chinese-entry-punctuation", CHINESE_ENTRIES),
            Map.entry("list-order", ENTRIES),
            Map.entry("list-heading", draft -> Stream.empty()));

    private final NavigableMap<Span, Case> cases = new TreeMap<>();
    /** For each kind, the cases in the style's way less those that are not. */
    private final Map<String, Integer> leads = new HashMap<>();

    private LikeCases(Stream<Case> all, Predicate<Case> departs, int weight) {
        all.forEach(each -> cases.putIfAbsent(each.span, each));
        cases.values().forEach(each -> leads.merge(each.kind, departs.test(each) ? -weight : 1, Integer::sum));
    }

    static boolean areKnownFor(String rule) {
        return BY_RULE.containsKey(rule);
    }

    /** For a rule that is not listed here, all entries are alike, and so are all citations of one form. */
    static LikeCases of(String rule, Draft draft, List<Finding> found) {
        if (rule.equals(NUMBERING)) {
            return numbering(draft);
        }
        Finder finder = BY_RULE.getOrDefault(
                rule, draft.references().covers(found.get(0).span().start()) ? ENTRIES : CITATIONS);
        Places faulty = Places.of(found.stream());
        // A book without a place may be one whose record has none, so it shows less than a book with one.
        return new LikeCases(
                finder.apply(draft), each -> faulty.touch(each.span), rule.equals("publisher-place") ? 3 : 1);
    }

    /** Whether most cases like a finding's are in the style's way. */
    boolean showSlip(Finding finding) {
        Optional<Case> own = Optional.ofNullable(
                        cases.floorEntry(new Span(finding.span().end(), Integer.MAX_VALUE)))
                .map(Map.Entry::getValue)
                .filter(each -> each.span.end() >= finding.span().start());
        return own.map(each -> leads.getOrDefault(each.kind, 0))
                        .orElseGet(() -> leads.values().stream()
                                        .mapToInt(Integer::intValue)
                                        .sum()
                                - 1)
                > 0;
    }

    /** One finding speaks for a whole list, so the cases are the first citations, each in sequence or not. */
    private static LikeCases numbering(Draft draft) {
        Set<Integer> seen = new HashSet<>();
        Set<Span> astray = new HashSet<>();
        Stream.Builder<Case> firsts = Stream.builder();
        int previous = 0;
        int highest = 0;
        for (Cite cite : draft.citations().cites().toList()) {
            if (cite.pointer() instanceof Pointer.Numeric numeric && seen.add(numeric.number())) {
                firsts.add(new Case(cite.span(), ""));
                if (numeric.number() != previous + 1 && numeric.number() != highest + 1) {
                    astray.add(cite.span());
                }
                previous = numeric.number();
                highest = Math.max(highest, previous);
            }
        }
        return new LikeCases(firsts.build(), each -> astray.contains(each.span), 1);
    }

    private static Finder entries(Predicate<Entry> like) {
        return draft -> draft.entries().stream().filter(like).map(entry -> caseOf(entry, ""));
    }

    private static Stream<Case> entriesByType(Draft draft) {
        return draft.entries().stream()
                .map(entry -> caseOf(entry, entry.work().type().name()));
    }

    /** Only a name with several initials shows what stands between them. */
    private static Stream<Case> entriesByInitials(Draft draft) {
        return draft.entries().stream()
                .filter(entry -> entry.work().authors().stream().anyMatch(name -> !name.literal()))
                .map(entry -> caseOf(
                        entry,
                        ""
                                + entry.work().authors().stream()
                                        .anyMatch(name ->
                                                Initials.bare(name.given()).length() > 1)));
    }

    /** A rule may pass over an entry that is in another script or was not read whole, which then shows nothing. */
    private static Case caseOf(Entry entry, String kind) {
        return new Case(entry.span(), kind + Folding.hasHan(entry.text()) + entry.isClean());
    }

    private static Finder having(Field field) {
        return entries(entry -> entry.span(field).isPresent());
    }

    private static Finder citations(Predicate<Citation> like) {
        return draft -> draft.citations().citations().stream()
                .filter(like)
                .map(citation -> new Case(citation.span(), citation.form().name()));
    }

    private static Finder cites(Predicate<Cite> like) {
        return draft -> draft.citations().citations().stream()
                .flatMap(citation -> citation.cites().stream()
                        .filter(like)
                        .map(cite -> new Case(cite.span(), citation.form().name() + Folding.hasHan(citation.text()))));
    }

    private static Finder names(BiPredicate<Authors, Cite> like) {
        return cites(
                cite -> cite.authors().filter(names -> like.test(names, cite)).isPresent());
    }

    private static boolean repeatsAnAuthor(Citation citation) {
        List<String> firsts = citation.cites().stream()
                .flatMap(cite -> cite.link().work().stream())
                .flatMap(work -> work.creators().stream().limit(1))
                .map(name -> name.family())
                .toList();
        return Set.copyOf(firsts).size() < firsts.size();
    }
}
