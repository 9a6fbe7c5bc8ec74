package dev.citegate.rule.intext;

import dev.citegate.citation.Citation;
import dev.citegate.citation.CiteMarkers;
import dev.citegate.citation.Family;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.FormatRule;
import dev.citegate.style.Profile;
import dev.citegate.text.Edit;
import dev.citegate.text.Passage;
import dev.citegate.text.Retyping;
import dev.citegate.text.Scan;
import dev.citegate.text.Span;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * One citation of a draft that is held to a style. Its helpers work on the visible text of the citation's block, in
 * indexes, and turn them into source spans and edits.
 */
record StyledCitation(Draft draft, Profile style, Citation citation) {
    private static final int REACH = 200;

    /** The citations that name authors. */
    static List<StyledCitation> all(Draft draft) {
        return of(draft, style -> style.family() == Family.AUTHOR_DATE || style.family() == Family.AUTHOR_PAGE);
    }

    /** The citations in the family of the draft's style, if that is one of these. */
    static List<StyledCitation> of(Draft draft, Predicate<Profile> styles) {
        return draft.profile().filter(styles).stream()
                .flatMap(style -> draft.citations()
                        .of(style.family())
                        .map(citation -> new StyledCitation(draft, style, citation)))
                .toList();
    }

    List<Cited> works() {
        return IntStream.range(0, citation.cites().size())
                .mapToObj(place -> new Cited(this, place))
                .toList();
    }

    boolean isParenthetical() {
        return citation.form() == Citation.Form.PARENTHETICAL;
    }

    /** The style of the brackets and of what parts the works: Chinese if any of the works is. */
    Profile outerStyle() {
        return style.isChinese() && works().stream().noneMatch(Cited::hasChineseNames)
                ? style.in(Profile.Script.LATIN)
                : style;
    }

    CiteMarkers markers() {
        return CiteMarkers.of(draft.manuscript(), citation);
    }

    Passage passage() {
        return citation.block().passage();
    }

    String text() {
        return passage().text();
    }

    /** The text within reach of the citation, enough to tell the language and script of its sentence. */
    String surroundings() {
        int start = shown(citation.span()).start();
        return text().substring(Math.max(0, start - REACH), Math.min(text().length(), start + REACH));
    }

    /** The character at an index, or a space beyond either end. */
    char charAt(int index) {
        return index >= 0 && index < text().length() ? text().charAt(index) : ' ';
    }

    /** The indexes of what a source span shows. */
    Span shown(Span source) {
        return passage().indexes(source);
    }

    /** The indexes of what shows between two source spans. The space before a marker belongs to the marker. */
    Span between(Span first, Span second) {
        int start = draft.source().startsWith(" ", first.end())
                        && draft.manuscript().opensMarker(first.end() + 1)
                ? first.end() + 1
                : first.end();
        return shown(new Span(start, Math.max(start, second.start())));
    }

    Span source(Span shown) {
        return passage().source(shown);
    }

    /** Where a run of spaces and of the given characters starts that ends at an index. */
    int back(int index, String characters) {
        return Scan.back(index, 0, i -> isAmong(text().charAt(i), characters));
    }

    /** Where a run of spaces that starts at an index ends. */
    int pastSpaces(int index) {
        return Scan.past(text(), index, Character::isSpaceChar);
    }

    /** Whether only spaces and the given characters stand at these indexes. */
    boolean holdsOnly(Span shown, String characters) {
        return IntStream.range(shown.start(), shown.end()).allMatch(i -> isAmong(text().charAt(i), characters));
    }

    boolean reads(Span shown, String wanted) {
        return Retyping.reads(shown.of(text()), wanted);
    }

    Optional<Edit> retype(Span shown, String wanted) {
        return Retyping.edit(passage(), draft.source(), shown, wanted);
    }

    Finding retyped(Finding finding, Span shown, String wanted, String basis) {
        return FormatRule.retyped(finding, passage(), draft.source(), shown, wanted, basis);
    }

    private static boolean isAmong(char c, String characters) {
        return Character.isSpaceChar(c) || characters.indexOf(c) >= 0;
    }
}
