package dev.citegate.citation.finder;

import dev.citegate.citation.Citation;
import dev.citegate.citation.InTextList;
import dev.citegate.citation.authordate.AuthorDateScanner;
import dev.citegate.citation.authordate.Lookalikes;
import dev.citegate.citation.authordate.NearMisses;
import dev.citegate.citation.authorpage.AuthorPageScanner;
import dev.citegate.citation.keys.KeyLinker;
import dev.citegate.citation.keys.KeyScanner;
import dev.citegate.citation.linking.LabelIndex;
import dev.citegate.citation.linking.NameLinker;
import dev.citegate.citation.linking.TitleLinker;
import dev.citegate.citation.links.AddressScanner;
import dev.citegate.citation.notes.NoteScanner;
import dev.citegate.citation.numeric.NotationChooser;
import dev.citegate.citation.syntax.Tokens;
import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Lock;
import dev.citegate.manuscript.Locks;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.Note;
import dev.citegate.reference.RefList;
import dev.citegate.text.Span;
import dev.citegate.work.Work;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/** Finds the citations of a manuscript and links them to its entries. */
public final class Citations {
    private Citations() {}

    /**
     * Scans for every family, and keeps what the draft as a whole shows to be citations.
     *
     * @param libraryByKey the work that a citation key stands for in the user's library
     */
    public static InTextList index(
            Manuscript manuscript, RefList references, Function<String, Optional<Work>> libraryByKey) {
        NameLinker names = new NameLinker(references);
        TitleLinker titles = new TitleLinker(names, references);
        LabelIndex labels = new LabelIndex(manuscript, references);
        KeyLinker keys = new KeyLinker(labels, titles, libraryByKey, manuscript.project());
        FamilyChooser families = new FamilyChooser(references, labels.isNumbered());
        AuthorPageScanner authorPage = new AuthorPageScanner(names, titles, families.suitsAuthorPage());
        NotationChooser numeric = new NotationChooser(manuscript, labels, !references.isEmpty());
        AddressScanner addresses = new AddressScanner(manuscript, references, names.index());

        List<Citation> found = new ArrayList<>();
        List<Citation> lost = new ArrayList<>();
        for (Block block : manuscript.blocks()) {
            if (block.kind() == Block.Kind.NOTE
                    || !references.covers(block.span().start())) {
                Tokens tokens = new Tokens(block);
                found.addAll(outsideAddresses(AuthorDateScanner.scan(tokens, names), block));
                found.addAll(authorPage.scan(tokens));
                found.addAll(KeyScanner.scan(tokens, keys));
                numeric.scan(tokens);
                if (block.kind() != Block.Kind.NOTE) {
                    found.addAll(addresses.scan(tokens));
                    lost.addAll(AddressScanner.lostNotes(tokens));
                }
            }
        }
        found.addAll(numeric.citations());
        NoteScanner notes = new NoteScanner(names.index(), titles, !references.isEmpty());
        for (Note note : manuscript.notes()) {
            for (Block block : note.blocks()) {
                Tokens tokens = new Tokens(block);
                addresses.scan(note, tokens).or(() -> notes.scan(note, tokens)).ifPresent(found::add);
            }
        }
        NavigableMap<Integer, Span> verbatim = verbatim(manuscript);
        found.removeIf(citation -> isWithin(citation, verbatim));
        return families.settle(Lookalikes.without(NearMisses.review(found, names, references)), lost);
    }

    /** The wiki links, template tags and formulas, by where they start. */
    private static NavigableMap<Integer, Span> verbatim(Manuscript manuscript) {
        NavigableMap<Integer, Span> spans = new TreeMap<>();
        for (Lock lock : manuscript.locks()) {
            if (EnumSet.of(Lock.Kind.WIKI_LINK, Lock.Kind.TEMPLATE, Lock.Kind.MATHS)
                    .contains(lock.kind())) {
                spans.put(lock.span().start(), lock.span());
            }
        }
        return spans;
    }

    private static boolean isWithin(Citation citation, NavigableMap<Integer, Span> spans) {
        Map.Entry<Integer, Span> before = spans.floorEntry(citation.span().start());
        return before != null && before.getValue().contains(citation.span());
    }

    /** A name and year can be part of an address. A number that touches one is still a citation. */
    private static List<Citation> outsideAddresses(List<Citation> named, Block block) {
        if (named.stream().allMatch(citation -> citation.text().contains(" "))) {
            return named;
        }
        NavigableMap<Integer, Span> addresses = new TreeMap<>();
        Locks.addresses(block.passage())
                .forEach(lock -> addresses.put(lock.span().start(), lock.span()));
        return named.stream().filter(citation -> !isWithin(citation, addresses)).toList();
    }
}
