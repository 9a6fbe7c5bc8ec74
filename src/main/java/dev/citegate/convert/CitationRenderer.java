package dev.citegate.convert;

import dev.citegate.citation.Family;
import dev.citegate.citation.Locator;
import dev.citegate.citation.Pointer;
import dev.citegate.citation.syntax.SecondarySources;
import dev.citegate.csl.SheetTraits;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.text.Folding;
import dev.citegate.text.Mark;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** Puts the cites of one site together in the target's brackets. */
final class CitationRenderer {
    private static final int SHORTEST_RANGE = 3;

    private final Manuscript manuscript;
    private final ConversionTarget target;
    private final ConvertedList bibliography;
    private final ProfileWording byTraits;
    private final CiteWording wording;
    private final Map<Integer, Integer> ranks = new HashMap<>();
    private final Set<Integer> inNotes = new HashSet<>();

    CitationRenderer(Manuscript manuscript, ConversionTarget target, ConvertedList bibliography) {
        this.manuscript = manuscript;
        this.target = target;
        this.bibliography = bibliography;
        this.byTraits = new ProfileWording(target, bibliography);
        this.wording = target.isSheetOnly() ? new SheetWording(target, bibliography, byTraits) : byTraits;
        bibliography.sources().forEach(source -> ranks.put(source.id(), ranks.size()));
    }

    String names(WordedCite part) {
        return part.source().filter(ListedWork::hasName).map(wording::names).orElse("ref.");
    }

    SheetTraits.Frame frame(boolean chinese) {
        return wording.frame(chinese);
    }

    /** In the order of the list, where the style asks for it and no words tie the works to their places. */
    List<WordedCite> sorted(List<WordedCite> parts) {
        boolean tied = parts.stream().skip(1).anyMatch(part -> !part.before().isEmpty())
                || parts.stream()
                        .anyMatch(
                                part -> !part.after().isEmpty() || part.source().isEmpty())
                || Folding.words(parts.get(0).before()).endsWith(" in");
        if (tied || !frame(false).sorts()) {
            return parts;
        }
        List<WordedCite> sorted =
                new ArrayList<>(parts.stream().map(part -> part.withBefore("")).toList());
        sorted.sort(Comparator.comparing(
                part -> ranks.getOrDefault(part.source().orElseThrow().id(), 0)));
        sorted.set(0, sorted.get(0).withBefore(parts.get(0).before()));
        return sorted;
    }

    /**
     * Author-date or author-page cites, without the brackets.
     *
     * @param named whether the sentence has the names of the first
     */
    String byName(List<WordedCite> parts, boolean named, boolean chinese) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < parts.size(); i++) {
            WordedCite part = parts.get(i);
            boolean sameNames = i > 0 && target.family() == Family.AUTHOR_DATE && continues(parts.get(i - 1), part);
            if (i > 0) {
                text.append(
                        sameNames
                                ? (chinese && Folding.hasHan(names(part)) ? "，" : ", ")
                                : frame(chinese).delimiter());
            }
            boolean withoutNames = sameNames || (i == 0 && named && !isSecondary(part));
            String cite = part.source()
                    .map(source -> byName(part, source, withoutNames, sameNames))
                    .orElse(part.own());
            text.append(part.around(cite)).append(part.markers());
        }
        return text.toString();
    }

    /** Where the style abbreviates groups, one keeps the abbreviation that the author gave it. */
    private String byName(WordedCite part, ListedWork source, boolean withoutNames, boolean repeated) {
        Optional<Locator> locator = part.locator();
        if (!target.profile().citations().abbreviatesGroups() || part.group().isEmpty() || repeated) {
            return withoutNames ? wording.afterNames(source, locator) : wording.cite(source, locator, true);
        }
        Pointer.AuthorDate pointer = part.group().get();
        Optional<String> abbreviation = pointer.abbreviation().map(span -> span.of(manuscript.source()));
        String names = withoutNames
                ? abbreviation.filter(part.own()::contains).orElse("")
                : pointer.authors().names().get(0).name().family()
                        + abbreviation.map(letters -> " [" + letters + "]").orElse("");
        return (names.isEmpty()
                        ? ""
                        : names
                                + target.inScript(Folding.hasHan(names))
                                        .citations()
                                        .beforeYear())
                + wording.afterNames(source, locator);
    }

    /** Whether the words before a cite say that another work was read in it. */
    static boolean isSecondary(WordedCite part) {
        return SecondarySources.isThrough(Folding.words(part.before()));
    }

    private boolean continues(WordedCite last, WordedCite part) {
        return last.source().isPresent()
                && part.source().isPresent()
                && last.locator().isEmpty()
                && part.locator().isEmpty()
                && last.after().isEmpty()
                && part.before().isEmpty()
                && !isSecondary(last)
                && firstAuthor(last).equals(firstAuthor(part))
                && names(last).equals(names(part));
    }

    private static Optional<String> firstAuthor(WordedCite part) {
        return part.source().flatMap(source -> source.surnames().stream().findFirst());
    }

    /** Numbers in their brackets or superscript, with their markers but without any words. */
    String numbers(List<WordedCite> parts) {
        SheetTraits.Frame frame = frame(false);
        List<String> pieces = new ArrayList<>();
        for (int i = 0; i < parts.size(); i++) {
            int last = i;
            while (frame.collapses() && last + 1 < parts.size() && follows(parts.get(last), parts.get(last + 1))) {
                last++;
            }
            if (last - i + 1 >= SHORTEST_RANGE) {
                pieces.add(number(parts.get(i)) + "–" + number(parts.get(last)));
                i = last;
            } else {
                pieces.add(number(parts.get(i)));
            }
        }
        String text = frame.open() + String.join(frame.delimiter(), pieces) + frame.close();
        return (frame.superscript() ? target.markup().marked(Mark.SUPERSCRIPT, text) : text)
                + parts.stream().map(WordedCite::markers).collect(Collectors.joining());
    }

    /** Numbers with the author's words, for a parenthesis: "see also [3], [4]; but cf. [7]". */
    String numbersWithWords(List<WordedCite> parts) {
        List<String> pieces = new ArrayList<>();
        for (int i = 0, end; i < parts.size(); i = end) {
            end = i + 1;
            while (end < parts.size()
                    && parts.get(end).before().isEmpty()
                    && parts.get(end - 1).after().isEmpty()) {
                end++;
            }
            List<WordedCite> run = parts.subList(i, end);

            // A superscript needs a word to hang on.
            String cited =
                    raisesNumbers() ? series(run.stream().map(this::namedNumber).toList()) : numbers(run);
            pieces.add((run.get(0).before() + " " + cited).strip()
                    + run.get(run.size() - 1).after());
        }
        return String.join("; ", pieces);
    }

    /** The cite as a noun: "Ito (2020)", "Ito [3]". */
    String narrative(WordedCite part, boolean chinese) {
        if (target.family() == Family.NUMERIC) {
            return namedNumber(part);
        }
        SheetTraits.Frame frame = frame(chinese);
        String inner =
                byName(List.of(new WordedCite(part.cite(), part.source(), "", part.own(), "", "")), true, chinese);
        return names(part)
                + (chinese && frame.open().equals("（") ? "" : " ")
                + frame.open()
                + inner
                + frame.close()
                + part.markers();
    }

    private String namedNumber(WordedCite part) {
        return names(part) + (raisesNumbers() ? "" : " ") + numbers(List.of(part));
    }

    boolean raisesNumbers() {
        return target.family() == Family.NUMERIC && frame(false).superscript();
    }

    /** One work as a note gives it: in full the first time that this is asked, and short from then on. */
    String inNote(WordedCite part) {
        ListedWork source = part.source().orElseThrow();
        return wording.cite(source, part.locator(), inNotes.add(source.id()));
    }

    /** The text of a note. */
    String note(List<WordedCite> parts) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < parts.size(); i++) {
            WordedCite part = parts.get(i);
            String cited = part.around(inNote(part));
            String words = i == 0 && !part.before().isEmpty() ? StringUtils.capitalize(cited) : cited;
            text.append(i + 1 < parts.size() ? words + part.markers() + "; " : closed(words, ".") + part.markers());
        }
        return text.toString();
    }

    /** A cite with the punctuation after it. A period is not doubled, and like a comma goes inside a quotation mark. */
    String closed(String cited, String stop) {
        String visible = StringUtils.stripEnd(cited, target.markup().marked(Mark.ITALIC, ""));
        if (stop.equals(".") && Strings.CS.endsWithAny(visible, ".", ".”", "?”", "!”")) {
            return cited;
        }
        return cited.endsWith("”") && !stop.equals(";") ? StringUtils.chop(cited) + stop + "”" : cited + stop;
    }

    String series(List<String> items) {
        return target.inScript(false).citations().names(items, items.size(), true);
    }

    private String number(WordedCite part) {
        if (part.source().isPresent()) {
            return wording.cite(part.source().get(), part.locator(), true);
        }
        return byTraits.bracketsEachNumber() ? "[" + part.own() + "]" : part.own();
    }

    private boolean follows(WordedCite last, WordedCite next) {
        return last.locator().isEmpty()
                && next.locator().isEmpty()
                && last.source().isPresent()
                && next.source().isPresent()
                && bibliography.distinction(last.source().get()).number() + 1
                        == bibliography.distinction(next.source().get()).number();
    }
}
