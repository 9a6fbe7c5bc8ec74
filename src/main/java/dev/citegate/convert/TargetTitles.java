package dev.citegate.convert;

import dev.citegate.csl.CslItem;
import dev.citegate.lexicon.Lexicon;
import dev.citegate.lexicon.casing.LetterCase;
import dev.citegate.lexicon.casing.Usage;
import dev.citegate.reference.RefList;
import dev.citegate.style.ListForm;
import dev.citegate.text.Folding;
import dev.citegate.work.Work;
import dev.citegate.work.WorkType;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** Titles as a target style writes them. */
final class TargetTitles {
    private static final int SHORT = 4;
    private static final Set<String> ARTICLES = Set.of("a", "an", "the");

    private final Target target;
    private final ConversionGaps gaps;
    private final Usage usage;
    private final boolean listInTitleCase;

    /** The prose shows how the author writes a word in mid-sentence. */
    TargetTitles(List<String> prose, RefList references, Target target, ConversionGaps gaps) {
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
        Work work = source.work();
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

    /** The main title without its article; if that is long, its first phrase. */
    static String shorten(String title) {
        int end = StringUtils.indexOfAny(title, ": ", "：", "? ", ". ", "—", " (");
        String main = end <= 0 ? title : title.substring(0, title.charAt(end) == '?' ? end + 1 : end);
        List<String> words = List.of(StringUtils.split(main, ' '));
        int from = words.size() > 2 && ARTICLES.contains(Folding.key(words.get(0))) ? 1 : 0;
        int to = words.size();
        for (int i = from + 2; i < words.size() && words.size() - from > SHORT; i++) {
            String before = words.get(i - 1);
            if (!isJoint(before) && (isJoint(words.get(i)) || before.endsWith(","))) {
                to = i;
                break;
            }
        }
        String cut = StringUtils.stripEnd(String.join(" ", words.subList(from, to)), ",;");
        return isWhole(cut) ? StringUtils.capitalize(cut) : title;
    }

    private static boolean isJoint(String word) {
        return Lexicon.MINOR_WORD.matches(word) || Lexicon.PROSE_WORD.matches(word) || word.equalsIgnoreCase("using");
    }

    /** A cut must not fall within a quotation. */
    private static boolean isWhole(String cut) {
        return StringUtils.countMatches(cut, '“') == StringUtils.countMatches(cut, '”')
                && StringUtils.countMatches(cut, '‘') <= StringUtils.countMatches(cut, '’');
    }
}
