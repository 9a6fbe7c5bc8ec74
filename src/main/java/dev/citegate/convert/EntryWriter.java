package dev.citegate.convert;

import dev.citegate.citation.Family;
import dev.citegate.csl.CslItem;
import dev.citegate.csl.CslSheet;
import dev.citegate.csl.Losses;
import dev.citegate.csl.Rendering;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.Marker;
import dev.citegate.reference.Entry;
import dev.citegate.reference.Field;
import dev.citegate.reference.Stubs;
import dev.citegate.reference.parse.EntryParser;
import dev.citegate.text.Folding;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import dev.citegate.work.Doi;
import dev.citegate.work.Work;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes one entry in the target style, or keeps its words where rewriting it would lose something. */
record EntryWriter(
        Manuscript manuscript,
        ConversionTarget target,
        ConvertedList bibliography,
        ConversionGaps gaps,
        Predicate<Entry> settled) {
    private static final Pattern REMARK = Pattern.compile("\\[[^\\[\\]]++]");
    private static final Passage DASH = Passage.of("———");

    /** An entry. Its label has the space after it, or is empty. */
    record Written(String label, String body) {}

    /** @param repeated whether the entry above has the same authors */
    Written write(ListedWork found, boolean repeated) {
        String original = found.reading().isEmpty() ? "" : OriginalEntry.of(manuscript, found);
        ListedWork source = withRemarks(withLinkTarget(found, original));
        Disambiguation distinction = bibliography.distinction(source);
        Rendering rendered = withAddresses(source);
        String label = target.markup().of(rendered.label());
        Passage body = rendered.text();
        if (found.entry().filter(settled).isPresent() && !found.hasDash()) {
            return new Written(label, OriginalEntry.relettered(manuscript, found, distinction.letter()));
        }
        Optional<String> obstacle = source.reading().isEmpty() ? Optional.empty() : obstacle(source, original, body);
        if (obstacle.isPresent()) {
            gaps.add(
                    source.place(),
                    "This entry was kept as written, because " + obstacle.get() + ".",
                    "Put it into " + target.title() + " by hand.");
            return new Written(label, OriginalEntry.relettered(manuscript, found, distinction.letter()));
        }
        reportOmissions(source, rendered);
        reportNeeds(source);
        // A style that spells names out leaves the dash to the author, unless it asks for one.
        boolean dashed = repeated
                && (target.sheet().traits().dashesRepeats()
                        || (found.hasDash() && target.sheet().spellsOutNames()));
        return new Written(label, target.markup().of(dashed ? withDash(rendered) : body) + markers(source));
    }

    /** No address is dropped. One that the sheet has no place for follows the entry, unless it holds the DOI that took its place. */
    private Rendering withAddresses(ListedWork source) {
        CslSheet sheet = target.profileFor(source.work()).cslSheet(source.work());
        CslItem item = bibliography.item(source);
        Work work = item.work();
        boolean doiInUrl = !work.doi().isEmpty()
                && work.url().contains(work.doi())
                && !work.url().contains("doi.org/");
        Rendering entry =
                sheet.entry(doiInUrl ? item.with(work.toBuilder().doi("").build()) : item);
        for (String address : List.of(work.url().contains("doi.org/") ? "" : work.url(), work.doi())) {
            if (!entry.text().text().contains(address)
                    && (source.reading().isPresent() || work.id().isEmpty())) {
                String tail = address.equals(work.url()) ? " " + address : " https://doi.org/" + address;
                entry = entry.replace(Span.at(entry.text().length()), Passage.of(tail));
            }
        }
        return entry;
    }

    /** The period that ended the last initial also ended the names. */
    private static Passage withDash(Rendering entry) {
        return entry.span(Field.AUTHORS)
                .filter(names -> names.start() == 0)
                .map(names -> new Span(0, names.end() - (entry.text().text().startsWith(".", names.end() - 1) ? 1 : 0)))
                .map(names -> entry.replace(names, DASH))
                .orElse(entry)
                .text();
    }

    /** The address behind a linked title is no part of the visible text, and so none of the work. */
    private ListedWork withLinkTarget(ListedWork source, String original) {
        List<String> links = manuscript.markup().linkTargets(original);
        Work work = source.work();
        if (!work.url().isEmpty() || !work.doi().isEmpty() || links.isEmpty()) {
            return source;
        }
        String doi = links.get(0).contains("doi.org/") ? Doi.in(links.get(0)) : "";
        return source.with(
                work.toBuilder().doi(doi).url(doi.isEmpty() ? links.get(0) : "").build());
    }

    /** What stands in square brackets and in no detail, such as "[In Dutch]", goes to the end of the new entry. */
    private static ListedWork withRemarks(ListedWork source) {
        if (!source.work().note().isEmpty() || source.passage().text().indexOf('[') < 0) {
            return source;
        }
        List<String> unread = source.unreadWords("");
        String remarks = REMARK.matcher(source.passage().text())
                .results()
                .map(MatchResult::group)
                .filter(remark -> !(source.work().accessed().isDated()
                        && remark.contains(source.work().accessed().label())))
                .filter(remark -> Stream.of(Folding.words(remark).split(" ")).anyMatch(unread::contains))
                .collect(Collectors.joining(" "));
        return source.with(source.work().toBuilder().note(remarks).build());
    }

    private Optional<String> obstacle(ListedWork source, String original, Passage visible) {
        String body = visible.text();
        if (source.entry().filter(Stubs::isStub).isPresent()) {
            return Optional.of("it still needs your input");
        }
        if (!source.isClean()) {
            return Optional.of("not all of it could be read with certainty");
        }
        if (source.passage().text().indexOf(Passage.OBJECT) >= 0) {
            return Optional.of("it holds maths, code or a footnote");
        }
        if (!SourceExcerpts.keepsLinks(
                manuscript.markup(),
                original,
                body + source.work().url() + source.work().doi())) {
            return Optional.of("it would lose the address of a link");
        }
        List<String> unread = source.unreadWords(body);
        if (!unread.isEmpty()) {
            return Optional.of("it would lose “" + String.join(" ", unread) + "”");
        }
        // A journal's own style decides what it prints, and the parser need not know its layout.
        if (target.isSheetOnly()) {
            return Optional.empty();
        }
        List<String> lost = Losses.missing(source.work(), body, false);
        if (!lost.isEmpty()) {
            return Optional.of("it would lose its " + String.join(" and ", lost));
        }
        List<String> misread =
                Losses.misread(source.work(), EntryParser.parse(visible).work());
        return misread.isEmpty()
                ? Optional.empty()
                : Optional.of("its " + String.join(" and ", misread) + " would be misread in the new form");
    }

    /** What the style leaves out by design is left out, and said: converting back will not restore it. */
    private void reportOmissions(ListedWork source, Rendering rendered) {
        if (source.reading().isEmpty()) {
            return;
        }
        for (String detail : Losses.omitted(source.work(), rendered)) {
            gaps.group(
                    source.place(),
                    source.shortName(),
                    target.title() + " leaves out the " + detail + " of",
                    "Keep the original draft if you may convert again.");
        }
    }

    private void reportNeeds(ListedWork source) {
        Work work = source.work();
        if (work.moreAuthors()
                && work.authors().size()
                        < target.profileFor(work).cslSheet().traits().listCut().kept()) {
            gaps.group(
                    source.place(),
                    source.shortName(),
                    target.title() + " names more authors than the draft gives for",
                    "Add the missing names.");
        }
        boolean initialsOnly = work.creators().stream()
                .anyMatch(
                        name -> !name.given().isEmpty() && name.given().chars().noneMatch(Character::isLowerCase));
        if (initialsOnly && target.sheet().spellsOutNames()) {
            gaps.group(
                    source.place(),
                    source.shortName(),
                    target.title() + " spells out given names, and the draft has only initials for",
                    "Write the names as the works give them.");
        }
        if (source.entry().isEmpty()
                && source.field(Field.PAGES).isPresent()
                && work.type().isPart()
                && work.pages().isEmpty()) {
            gaps.group(
                    source.place(),
                    source.shortName(),
                    "An entry gives the whole range of pages, and the notes give only the page cited for",
                    "Add the range.");
        }
        if (source.isLink()) {
            gaps.group(
                    source.place(),
                    source.shortName(),
                    "The draft gives no more than a link for",
                    "Complete each entry with the author, title and date of its page.");
        } else if (work.issued().isAbsent() && target.family() == Family.AUTHOR_DATE) {
            gaps.group(
                    source.place(),
                    source.shortName(),
                    target.title() + " cites by year, and the draft gives none for",
                    "Add the year, if the work has one.");
        }
    }

    private String markers(ListedWork source) {
        List<Marker> markers =
                source.entry().map(entry -> manuscript.markersIn(entry.span())).orElse(List.of());
        return markers.isEmpty() ? "" : " " + SourceExcerpts.join(manuscript, markers);
    }
}
