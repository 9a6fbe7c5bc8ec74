package dev.citegate.convert;

import dev.citegate.citation.Family;
import dev.citegate.csl.CslSheet;
import dev.citegate.manuscript.Markup;
import dev.citegate.style.Profile;
import dev.citegate.text.Folding;
import dev.citegate.work.Name;
import dev.citegate.work.Work;
import java.util.List;

/** What a conversion writes: a style, in the markup of the manuscript. */
record ConversionTarget(Profile profile, Markup markup) {
    String title() {
        return profile.title();
    }

    Family family() {
        return profile.family();
    }

    CslSheet sheet() {
        return profile.governing("").cslSheet();
    }

    /** Whether the sheet is all that is known of the style, so that it alone decides what is printed. */
    boolean isSheetOnly() {
        return profile.entries() == Profile.EntryCheck.BY_SHEET;
    }

    /** Where the style has a counterpart for another script, each work follows the rules of its own. */
    Profile profileFor(Work work) {
        List<Name> names = work.creators();
        return inScript(
                Folding.hasHan(names.isEmpty() ? work.title() : names.get(0).family() + work.title()));
    }

    Profile inScript(boolean chinese) {
        return profile.in(chinese ? Profile.Script.HAN : Profile.Script.LATIN);
    }
}
