package dev.citegate.convert;

import dev.citegate.citation.Family;
import dev.citegate.style.Profile;
import dev.citegate.style.Style;
import dev.citegate.work.Name;
import dev.citegate.work.Work;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The style to convert to: one of citegate's own, or any CSL style. */
public final class Target {
    private final Optional<Style> style;
    private final String title;
    private final Family family;
    private final Supplier<CslStyle> sheet;

    private Target(Optional<Style> style, String title, Family family, Supplier<CslStyle> sheet) {
        this.style = style;
        this.title = title;
        this.family = family;
        this.sheet = sheet;
    }

    public static Target of(Profile profile) {
        return profile.style().map(Target::of).orElseGet(() -> named(profile.sheet()));
    }

    public Optional<Profile> profile() {
        return style.map(Style::profile);
    }

    /** Loads nothing until a conversion needs it. */
    public static Target of(Style style) {
        return new Target(Optional.of(style), style.title(), style.family(), () -> CslFiles.own(style.governing("")));
    }

    /**
     * The style with one of citegate's ids, with an id of the CSL project, or in a CSL file.
     *
     * @throws InputException if there is no such style, or it cannot be used
     */
    public static Target named(String name) {
        return Style.byId(name).map(Target::of).orElseGet(() -> {
            CslStyle sheet = CslFiles.named(name);
            return new Target(Optional.empty(), sheet.title(), sheet.family(), () -> sheet);
        });
    }

    /** Absent for a CSL style, for which citegate has no rules. */
    public Optional<Style> style() {
        return style;
    }

    public String title() {
        return title;
    }

    Family family() {
        return family;
    }

    CslStyle sheet() {
        return sheet.get();
    }

    /** Of citegate's styles, the one that a work follows: under APA, each follows the rules of its own language. */
    Optional<Style> styleFor(Work work) {
        List<Name> names = work.creators();
        String lead = names.isEmpty() ? work.title() : names.get(0).family() + work.title();
        return style.map(own -> isApa() ? Style.APA_ZH.governing(lead) : own);
    }

    CslStyle sheetFor(Work work) {
        return styleFor(work).map(CslFiles::own).orElseGet(sheet);
    }

    boolean isApa() {
        return is(Style.APA) || is(Style.APA_ZH);
    }

    boolean is(Style other) {
        return style.equals(Optional.of(other));
    }
}
