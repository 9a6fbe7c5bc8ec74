package dev.citegate.rule.intext;

import dev.citegate.citation.Authors;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Link;
import dev.citegate.citation.Pointer;
import dev.citegate.manuscript.Block;
import dev.citegate.reference.Entry;
import dev.citegate.rule.Draft;
import dev.citegate.style.CitationForm;
import dev.citegate.style.Profile;
import dev.citegate.text.Folding;
import dev.citegate.work.Name;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One work of a citation.
 *
 * @param place its place among the citation's cites
 */
record Cited(StyledCitation site, int place) {
    static Stream<Cited> all(Draft draft) {
        return StyledCitation.all(draft).stream().flatMap(site -> site.works().stream());
    }

    Cite cite() {
        return site.citation().cites().get(place);
    }

    Optional<Cited> previous() {
        return place == 0 ? Optional.empty() : Optional.of(new Cited(site, place - 1));
    }

    Optional<Cited> next() {
        return place + 1 == site.citation().cites().size() ? Optional.empty() : Optional.of(new Cited(site, place + 1));
    }

    Optional<Pointer.AuthorDate> authorDate() {
        return cite().authorDate();
    }

    Optional<Authors> authors() {
        return cite().authors();
    }

    /** The names, unless this is only a further year of the work before, as in "(Ito, 2019, 2020)". */
    Optional<Authors> ownAuthors() {
        return isFurtherYear()
                ? Optional.empty()
                : authors().filter(authors -> !authors.names().isEmpty());
    }

    boolean isFurtherYear() {
        return place > 0
                && authors().isPresent()
                && authors()
                        .map(Authors::span)
                        .equals(previous().flatMap(Cited::authors).map(Authors::span));
    }

    /** Whether the names are words of the sentence. */
    boolean isNarrative() {
        return authors()
                .filter(authors -> !site.citation().bracket().contains(authors.span()))
                .isPresent();
    }

    /** Whether it is in an abstract or a table, which must be understood without the text. */
    boolean standsAlone() {
        Block block = site.citation().block();
        return block.kind() == Block.Kind.TABLE_CELL
                || block.section().title().equalsIgnoreCase("abstract")
                || block.section().title().endsWith("摘要");
    }

    boolean hasChineseNames() {
        return authors().stream()
                .flatMap(authors -> authors.names().stream())
                .anyMatch(mention -> Folding.hasHan(mention.name().family()));
    }

    /** The entry that the cite reaches without any mismatch. */
    Optional<Entry> exactEntry() {
        return cite().entryIf(Link.Agreement.EXACT);
    }

    /** The people or groups whom a citation of an entry names. */
    static List<Name> creators(Entry entry) {
        return entry.work().authors().isEmpty()
                ? entry.work().editors()
                : entry.work().authors();
    }

    /** The style that governs this work. Latin names may be joined in Chinese where they are words of the sentence. */
    Profile style() {
        return hasChineseNames() ? site.style() : site.style().governing(isNarrative() ? writtenNames() : "");
    }

    /**
     * Whether the style says how to punctuate this work. It does not for a Chinese name in a paper in English, nor for
     * a Latin name in a Chinese sentence or on a Chinese entry, where both languages' marks are in use.
     */
    boolean hasSettledPunctuation() {
        if (hasChineseNames()) {
            return site.style().isChinese();
        }
        return !site.style().isChinese()
                || !((isNarrative() && Folding.hasHan(site.surroundings()))
                        || cite().link()
                                .entry()
                                .filter(entry -> Folding.hasHan(entry.text()))
                                .isPresent());
    }

    CitationForm form() {
        return style().citations();
    }

    String writtenNames() {
        return authors().map(authors -> site.passage().text(authors.span())).orElse("");
    }

    String basis(String requirement) {
        return style().title() + ": " + requirement;
    }
}
