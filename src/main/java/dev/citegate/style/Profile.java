package dev.citegate.style;

import dev.citegate.citation.Family;
import dev.citegate.csl.CslSheet;
import dev.citegate.csl.CslSheets;
import dev.citegate.reference.Entry;
import dev.citegate.text.Folding;
import dev.citegate.work.Work;
import java.util.Optional;
import java.util.Set;

/**
 * A citation style as the traits that rules ask for. {@link Profiles} reads each from a YAML file with these keys.
 *
 * @param sheet what renders the style: a CSL id, a CSL file, or "citegate:" and the name of a sheet of our own
 * @param stockSheet the CSL project's sheet for a style that has one of our own, which knows only its own language
 * @param locale the language that the sheet renders in, or empty for its own
 * @param script the works that these traits are for
 * @param counterpart the id of the same style for the other script, or empty
 */
public record Profile(
        String id,
        String title,
        Family family,
        String sheet,
        String stockSheet,
        String locale,
        Script script,
        String counterpart,
        EntryCheck entries,
        Set<Latitude> latitude,
        CitationForm citations,
        ListOrder.Traits order,
        ListForm list,
        StyleSigns signs) {

    public enum Script {
        LATIN,
        HAN
    }

    /** How the form of an entry is checked. */
    public enum EntryCheck {
        /** By one rule for each trait of the {@link ListForm}. */
        BY_TRAITS,
        /** By rendering it with the sheet and comparing. */
        BY_SHEET,
        /** By the traits, but by the sheet where an entry was pasted from another style. */
        BY_BOTH
    }

    public boolean isJudgedBySheet(Entry entry) {
        return entries == EntryCheck.BY_SHEET
                || (entries == EntryCheck.BY_BOTH
                        && entry.isClean()
                        && EntryLayout.of(entry)
                                .filter(layout -> layout.isPastedInto(this))
                                .isPresent());
    }

    /** Whether two styles lay their entries out alike, as two editions of one manual do. */
    public boolean isAkinTo(Profile other) {
        return equals(other)
                || (family == other.family
                        && !signs.kin().isEmpty()
                        && signs.kin().equals(other.signs.kin()));
    }

    /** Loaded on first use, so a run that renders nothing pays nothing. */
    public CslSheet cslSheet() {
        return CslSheets.of(sheet, locale);
    }

    /** The sheet in the language that one work's entry is written in. */
    public CslSheet cslSheet(Work work) {
        boolean english =
                latitude.contains(Latitude.LANGUAGE_OF_WORK) && !Folding.hasHan(ListOrder.heading(work) + work.title());
        return english ? CslSheets.of(sheet, "en-US") : cslSheet();
    }

    /** Whether the list has an order of its own, rather than that of first citation. */
    public boolean sortsList() {
        return family != Family.NUMERIC || order.bySheet();
    }

    public boolean isChinese() {
        return script == Script.HAN;
    }

    /** The same style for works in a script, or this one if there is no other. */
    public Profile in(Script wanted) {
        return script == wanted || counterpart.isEmpty()
                ? this
                : Profiles.byId(counterpart).orElseThrow();
    }

    /** The profile that governs one work: in a Chinese paper, a work in a Latin script follows its own language. */
    public Profile governing(String namesOrTitle) {
        return isChinese() && !Folding.hasHan(namesOrTitle) ? in(Script.LATIN) : this;
    }

    /** Its name among the seven of {@link Style}, if it has one. */
    public Optional<Style> style() {
        return Style.byId(id);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Profile profile
                && id.equals(profile.id)
                && sheet.equals(profile.sheet)
                && locale.equals(profile.locale);
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }

    @Override
    public String toString() {
        return id;
    }
}
