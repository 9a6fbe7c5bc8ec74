package dev.citegate.convert;

import dev.citegate.citation.Family;
import dev.citegate.citation.Locator;
import dev.citegate.csl.CslItem;
import dev.citegate.csl.Marks;
import dev.citegate.csl.SheetTraits;
import dev.citegate.reference.Field;
import dev.citegate.style.CitationForm;
import dev.citegate.style.Profile;
import dev.citegate.style.Profiles;
import dev.citegate.text.Folding;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.work.Initials;
import dev.citegate.work.Name;
import dev.citegate.work.Work;
import dev.citegate.work.WorkDate;
import dev.citegate.work.WorkType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** Cites by a profile's traits: the same {@link CitationForm} that the rules hold a draft to. */
record ProfileWording(ConversionTarget target, ConvertedList bibliography) implements CiteWording {

    @Override
    public SheetTraits.Frame frame(boolean chinese) {
        CitationForm form = target.inScript(chinese).citations();
        if (target.family() == Family.NUMERIC) {
            return new SheetTraits.Frame(
                    "",
                    "",
                    form.betweenWorks(),
                    !bracketsEachNumber(),
                    form.numbers().ranges(),
                    true);
        }
        return new SheetTraits.Frame(
                form.brackets().open(), form.brackets().close(), form.betweenWorks(), false, false, form.sortsWorks());
    }

    boolean bracketsEachNumber() {
        return target.profile().citations().numbers().placing() == CitationForm.Placing.OWN_BRACKETS;
    }

    @Override
    public String names(ListedWork source) {
        return names(source, true);
    }

    @Override
    public String cite(ListedWork source, Optional<Locator> locator, boolean first) {
        CitationForm form = form(source);
        Disambiguation distinction = bibliography.distinction(source);
        String place = locator.map(at -> CiteWording.place(at, form.pages())).orElse("");
        return switch (target.family()) {
            case NUMERIC ->
                bracketsEachNumber()
                        ? "["
                                + follow(
                                        String.valueOf(distinction.number()),
                                        form.pages().before(),
                                        place) + "]"
                        : distinction.number() + (place.isEmpty() ? "" : "(" + place.replace("p. ", "p") + ")");
            case NOTES ->
                first && source.isClean()
                        ? target.markup()
                                .of(target.sheet()
                                        .cite(bibliography.item(source), place, true)
                                        .text())
                        : shortNote(source, place);
            case AUTHOR_PAGE -> {
                String names = names(source, false);
                String lead = distinction.needsTitle() && !source.surnames().isEmpty()
                        ? names + ", " + shortTitle(source)
                        : names;
                yield place.isEmpty() ? lead : lead + (locator.get().isPage() ? " " : ", ") + place;
            }
            default -> follow(names(source, false), form.beforeYear(), afterNames(source, locator));
        };
    }

    @Override
    public String afterNames(ListedWork source, Optional<Locator> locator) {
        CitationForm form = form(source);
        String place = locator.map(at -> CiteWording.place(at, form.pages())).orElse("");
        if (target.family() != Family.AUTHOR_PAGE) {
            return follow(year(source), form.pages().before(), place);
        }
        // Without a page, only the title is left to show that the names cite a work.
        return bibliography.distinction(source).needsTitle() || place.isEmpty()
                ? follow(shortTitle(source), " ", place)
                : place;
    }

    private String names(ListedWork source, boolean narrative) {
        List<String> surnames = new ArrayList<>(source.surnames());
        if (surnames.isEmpty()) {
            return shortTitle(source);
        }
        CitationForm form = narrative && Folding.hasHan(surnames.get(0))
                ? Profiles.assumed().in(Profile.Script.HAN).citations()
                : form(source);
        Disambiguation distinction = bibliography.distinction(source);
        if (distinction.initials()) {
            surnames.set(0, (initials(source.work().creators().get(0)) + " " + surnames.get(0)).strip());
        }
        int kept = distinction.names();
        if (source.work().moreAuthors()) {
            surnames.add(""); // stands for the others, and is never printed
            kept = Math.max(1, Math.min(kept, surnames.size() - 1));
        }
        return target.markup()
                .escaped(kept > 0 ? form.names(surnames, kept, narrative) : form.names(surnames, narrative));
    }

    private static String initials(Name name) {
        return StringUtils.left(Initials.dotted(name.given()), 2);
    }

    private String year(ListedWork source) {
        Work work = source.work();
        CitationForm.Dates dates = form(source).dates();
        WorkDate date = work.issued().isAbsent() ? WorkDate.of(WorkDate.Kind.NO_DATE) : work.issued();
        String year = date.withSuffix(bibliography.distinction(source).letter())
                .label()
                .replace("n.d.", dates.undated())
                .replace("in press", dates.inPress());
        return work.originalDate().isDated()
                ? dates.original().open()
                        + work.originalDate().year()
                        + dates.original().close()
                        + year
                : year;
    }

    private String shortNote(ListedWork source, String place) {
        boolean both = !source.surnames().isEmpty() && !source.work().title().isEmpty();
        return follow(follow(names(source, false), ", ", both ? shortTitle(source) : ""), ", ", place);
    }

    private String shortTitle(ListedWork source) {
        String title = bibliography.distinction(source).shortTitle();
        if (title.isEmpty() || Folding.hasHan(title)) {
            return target.markup().escaped(title);
        }
        WorkType type = CslItem.type(source.work());
        boolean quoted = type.isPart()
                || (target.family() != Family.AUTHOR_DATE && (type == WorkType.WEB_PAGE || type == WorkType.PREPRINT))
                || (type == WorkType.THESIS && target.family() == Family.NOTES);
        if (!quoted) {
            return target.markup().marked(Mark.ITALIC, target.markup().escaped(title));
        }
        Passage plain = Passage.of(StringUtils.replaceChars(title, "“”", "‘’"));
        Passage set = source.field(Field.TITLE)
                .map(drafted -> {
                    int at = Strings.CI.indexOf(drafted.text(), title);
                    return at < 0 ? plain : Marks.keptApart(plain, drafted.slice(at, at + title.length()));
                })
                .orElse(plain);
        return "“" + target.markup().of(set) + "”";
    }

    /** Joins two pieces, either of which may be empty. A comma goes inside a closing quotation mark. */
    private static String follow(String first, String joint, String second) {
        if (first.isEmpty() || second.isEmpty()) {
            return first + second;
        }
        return first.endsWith("”") && joint.equals(", ")
                ? first.substring(0, first.length() - 1) + ",” " + second
                : first + joint + second;
    }

    private CitationForm form(ListedWork source) {
        return target.profileFor(source.work()).citations();
    }
}
