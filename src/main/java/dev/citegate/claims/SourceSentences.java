package dev.citegate.claims;

import dev.citegate.catalog.library.SourceText;
import dev.citegate.manuscript.Sentences;
import dev.citegate.text.Folding;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import dev.citegate.verify.SourceMaterial;
import dev.citegate.verify.claim.Excerpt;
import dev.citegate.work.Work;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** What is held of one work, sentence by sentence: its files, its abstract and its title. */
final class SourceSentences {
    /** One sentence. */
    record Part(Excerpt excerpt, Set<String> terms) {}

    /** How much of the work is held, at best. */
    enum Extent {
        TITLE("title"),
        ABSTRACT("abstract"),
        /** Notes, or some pages. */
        PART("text at hand"),
        WHOLE("full text");

        final String noun;

        Extent(String noun) {
            this.noun = noun;
        }
    }

    private static final int OPENING_CHARS = 1500;
    private static final int LONGEST_PART = 600;

    /** In a note a sentence also ends at an empty line, at a rule, and on either side of a heading. */
    private static final Pattern NOTE_BREAK = Pattern.compile("(?m)^(?:-{3,}+|\\h*+)$|^#{1,6} |$(?<=^#.{1,200})");

    private final Work work;
    private final List<Part> parts = new ArrayList<>();
    private final Set<String> vocabulary = new HashSet<>();
    private final Set<String> title;
    private final Set<String> gist;
    private final String opening;
    private final Extent extent;
    private final Language language;
    private final Set<String> paginated = new HashSet<>();
    private final StringBuilder letters = new StringBuilder();
    private final NavigableMap<Integer, Integer> partByLetter = new TreeMap<>();
    private final List<StatedNumber> figures = new ArrayList<>();

    SourceSentences(Work work, SourceMaterial material) {
        this.work = work;
        material.texts().forEach(this::add);
        add(material.summary(), "abstract", OptionalInt.empty());
        add(work.title(), "title", OptionalInt.empty());
        String start = material.texts().stream()
                .flatMap(text -> text.pages().stream())
                .limit(2)
                .collect(Collectors.joining(" "));
        opening = work.title() + ". "
                + (material.summary().isBlank() ? StringUtils.left(start, OPENING_CHARS) : material.summary());
        title = Terms.of(work.title()).keySet();
        gist = Terms.of(opening).keySet();
        language = Language.of(start.isBlank() ? opening : start);
        if (material.texts().isEmpty()) {
            extent = material.summary().isBlank() ? Extent.TITLE : Extent.ABSTRACT;
        } else {
            extent = material.texts().stream().anyMatch(text -> Pagination.isWhole(text, work))
                    ? Extent.WHOLE
                    : Extent.PART;
        }
    }

    Work work() {
        return work;
    }

    List<Part> parts() {
        return parts;
    }

    Extent extent() {
        return extent;
    }

    Language language() {
        return language;
    }

    /** The terms of the title and the abstract, or of the opening where there is no abstract. */
    Set<String> gist() {
        return gist;
    }

    List<StatedNumber> figures() {
        return figures;
    }

    boolean uses(String term) {
        return vocabulary.contains(term);
    }

    boolean hasInTitle(String term) {
        return title.contains(term);
    }

    boolean isCaseStudy() {
        String words = Folding.words(opening) + " ";
        return words.contains("case study ") || words.contains("case report ");
    }

    /** Whether an excerpt's page is the one printed in the work, and not just a count. */
    boolean hasPrintedPage(Excerpt excerpt) {
        return paginated.contains(excerpt.origin());
    }

    /** Where a {@link Folding#key} next stands among the letters of all the parts, or -1. */
    int find(String key, int from) {
        return letters.indexOf(key, from);
    }

    /** The index of the part that holds a letter. */
    int partAt(int letter) {
        return Objects.requireNonNull(partByLetter.floorEntry(letter)).getValue();
    }

    /** The parts from one to another, both included, placed where the first is. */
    Excerpt excerpt(int first, int last) {
        Excerpt start = parts.get(first).excerpt;
        return new Excerpt(
                parts.subList(first, last + 1).stream()
                        .map(part -> part.excerpt.text())
                        .collect(Collectors.joining(" ")),
                start.origin(),
                start.page());
    }

    /** Whether there is a part after this one, in the same text. */
    boolean continuesAfter(int part) {
        return part >= 0
                && part + 1 < parts.size()
                && parts.get(part)
                        .excerpt
                        .origin()
                        .equals(parts.get(part + 1).excerpt.origin());
    }

    private void add(SourceText text) {
        OptionalInt first = Pagination.firstPage(text, work);
        first.ifPresent(page -> paginated.add(text.name()));
        boolean paged = Pagination.isPdf(text) || text.pages().size() > 1;
        for (int page = 0; page < text.pages().size(); page++) {
            String held = text.pages().get(page);
            for (String piece : Pagination.isPdf(text) ? List.of(held) : List.of(NOTE_BREAK.split(held, -1))) {
                add(piece, text.name(), paged ? OptionalInt.of(first.orElse(1) + page) : OptionalInt.empty());
            }
        }
    }

    private void add(String raw, String origin, OptionalInt page) {
        String text = StringUtils.normalizeSpace(raw);
        for (Span sentence : Sentences.of(Passage.of(text))) {
            int start = sentence.start();
            while (start < sentence.end()) {
                int space = sentence.end() - start > LONGEST_PART ? text.indexOf(' ', start + LONGEST_PART) : -1;
                int end = space < 0 ? sentence.end() : Math.min(space, sentence.end());
                add(new Excerpt(text.substring(start, end), origin, page));
                start = end + 1;
            }
        }
    }

    private void add(Excerpt excerpt) {
        Set<String> terms = Terms.of(excerpt.text()).keySet();
        partByLetter.put(letters.length(), parts.size());
        letters.append(Folding.key(excerpt.text()));
        figures.addAll(StatedNumber.in(excerpt.text()));
        vocabulary.addAll(terms);
        parts.add(new Part(excerpt, terms));
    }
}
