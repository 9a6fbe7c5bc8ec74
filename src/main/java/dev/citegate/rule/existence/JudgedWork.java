package dev.citegate.rule.existence;

import dev.citegate.catalog.CatalogRecord;
import dev.citegate.reference.Field;
import dev.citegate.rule.Draft;
import dev.citegate.text.Span;
import dev.citegate.verify.Subject;
import dev.citegate.verify.Verification;
import dev.citegate.verify.Verifications;
import dev.citegate.verify.match.Versions;
import dev.citegate.work.Work;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One work of the draft with its verdict. */
record JudgedWork(Draft draft, Subject subject, Verification verification) {
    /** Every work on which there is something to say. */
    static List<JudgedWork> in(Draft draft) {
        List<JudgedWork> all = new ArrayList<>();
        for (Verifications.Verdict verdict : draft.verifications().verdicts()) {
            if (!verdict.verification().isSilent() || draft.settings().isStrict()) {
                all.add(new JudgedWork(draft, verdict.subject(), verdict.verification()));
            }
        }
        return all;
    }

    Work work() {
        return subject.work();
    }

    Span span() {
        return subject.span();
    }

    String name() {
        return subject.name();
    }

    boolean has(Verification.Problem problem) {
        return verification.problem().equals(Optional.of(problem));
    }

    Span spanOf(Field field) {
        return subject.entry().flatMap(entry -> entry.span(field)).orElse(span());
    }

    /** The entry, if it was read well enough to edit and a style says how. */
    Optional<EntryEdits> edits() {
        return subject.entry()
                .filter(entry -> entry.isClean() && storedEdits().isEmpty())
                .flatMap(entry -> draft.profile().map(style -> new EntryEdits(entry, style.governing(name()))));
    }

    /** The entry, if it is one of a BibTeX file. */
    Optional<StoredEdits> storedEdits() {
        return subject.entry()
                .flatMap(draft.references().stored()::of)
                .map(stored ->
                        new StoredEdits(stored, draft.manuscript().project().database()));
    }

    /** A record that is this very version of the work and agrees with the entry, so that it may fill the gaps. */
    Optional<CatalogRecord> recordToFillFrom() {
        return verification
                .verifiedRecord()
                .filter(record -> subject.entry().isPresent()
                        && work().issued().isDated()
                        && !work().creators().isEmpty()
                        && !work().title().isEmpty()
                        && Versions.isPreprint(work()) == Versions.isPreprint(record.work()));
    }
}
