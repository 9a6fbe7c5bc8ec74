package dev.citegate.convert;

import dev.citegate.csl.CslItem;
import dev.citegate.lexicon.casing.LetterCase;
import dev.citegate.lexicon.casing.Usage;
import dev.citegate.reference.RefList;
import dev.citegate.style.ListForm;
import dev.citegate.work.Work;
import dev.citegate.work.WorkType;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Titles as a target style writes them. */
final class TitleRecasing {

    private static final Pattern TAG = Pattern.compile("[(\\[]([^()\\[\\]]{1,20}+)[)\\]]:? (?=\\p{L})");

    private final ConversionTarget target;
    private final ConversionGaps gaps;
    private final Usage usage;
    private final boolean listInTitleCase;

    /** The prose shows how the author writes a word in mid-sentence. */
    TitleRecasing(List<String> prose, RefList references, ConversionTarget target, ConversionGaps gaps) {
        this.target = target;
        this.gaps = gaps;
        List<String> titles =
                references.entries().stream().map(entry -> entry.work().title()).toList();
        this.listInTitleCase = titles.stream().anyMatch(LetterCase::isTitleCase)
                && titles.stream()
                                        .filter(title -> LetterCase.isTitleCase(title) || hasAllCapitals(title))
                                        .count()
                                * 2
                        > titles.size();
        this.usage = Usage.of(prose);
    }

    ListedWork recased(ListedWork source) {
        Work work = withoutTag(source.work());
        WorkType type = CslItem.type(work);
        ListForm form = target.profileFor(work).list();
        // A journal that is set plainly may be abbreviated, and then keeps the capitals of its abbreviation.
        boolean abbreviated = form.container().setting() == ListForm.Setting.PLAIN;
        String container = switch (type) {
            case ARTICLE -> inCase(source, work.container(), abbreviated ? ListForm.Case.ANY : ListForm.Case.TITLE);
            case CHAPTER -> inCase(source, work.container(), form.wholeTitle().letterCase());
            default -> work.container();
        };
        ListForm.Case wanted = type == WorkType.BOOK || form.wholeTitle().letterCase() != ListForm.Case.ANY
                ? form.title(type).letterCase()
                : form.partTitle().letterCase();
        String title = inCase(source, work.title(), wanted);
        return source.with(work.toBuilder()
                .title(form.subtitleCapital() ? LetterCase.withSubtitleCapital(title) : title)
                .container(container)
                .build());
    }

    /** What a site puts before a title, such as "(PDF)" or an arXiv number, describes the page and is no part of its title. */
    private static Work withoutTag(Work work) {
        Matcher tag = TAG.matcher(work.title());
        return work.creators().isEmpty() && work.note().isEmpty() && tag.lookingAt()
                ? work.toBuilder()
                        .title(work.title().substring(tag.end()))
                        .note("[" + tag.group(1) + "]")
                        .build()
                : work;
    }

    private String inCase(ListedWork source, String title, ListForm.Case wanted) {
        return switch (wanted) {
            case TITLE -> LetterCase.isEnglish(title) ? LetterCase.toTitleCase(title) : title;
            case SENTENCE -> isInTitleCase(title) ? inSentenceCase(title, source) : title;
            case ANY -> title;
        };
    }

    /** A title too short to show its case has that of its list. */
    private boolean isInTitleCase(String title) {
        return LetterCase.isTitleCase(title) || (listInTitleCase && hasAllCapitals(title));
    }

    private static boolean hasAllCapitals(String title) {
        return title.contains(" ")
                && LetterCase.isEnglish(title)
                && LetterCase.toTitleCase(title).equals(title);
    }

    private String inSentenceCase(String title, ListedWork source) {
        LetterCase.Recased recased = LetterCase.toSentenceCase(title, usage);
        recased.doubtful()
                .forEach(word -> gaps.group(
                        source.place(),
                        "“" + word + "” in " + source.shortName(),
                        "A title kept its capitals, since a word in it may be a name",
                        "Put the title into sentence case."));
        return recased.doubtful().isEmpty() ? recased.text() : title;
    }
}
