package dev.citegate.rule.entry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.citation.InTextList;
import dev.citegate.manuscript.Format;
import dev.citegate.manuscript.Layout;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.formats.Manuscripts;
import dev.citegate.reference.list.RefLists;
import dev.citegate.reference.parse.EntryParser;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.list.ListLayout;
import dev.citegate.style.Detection;
import dev.citegate.style.Style;
import dev.citegate.style.StyleChoice;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ListLayoutTest {
    private static final String SOURCE =
            Lists.draft(Style.APA, "Abe, K. (2020). *Mud*. Harbor Press.\n\nIto, K. (2020). *Salt*. Harbor Press.");

    private static List<String> messages(Style style, boolean hanging, double spacing) {
        Manuscript read = Manuscripts.markdown(SOURCE);
        Layout layout = new Layout(List.of(new Layout.Place(0, "paragraph 1", hanging, spacing)));
        Manuscript word = new Manuscript(
                "draft.docx",
                Format.DOCX,
                read.markup(),
                SOURCE,
                read.lines(),
                read.blocks(),
                read.notes(),
                read.markers(),
                List.of(),
                List.of(),
                read.frontMatter(),
                layout,
                read.project());
        StyleChoice choice =
                new StyleChoice(style, StyleChoice.Origin.OPTION, new Detection(Optional.empty(), "", List.of()));
        Draft draft = new Draft(
                word,
                RefLists.find(word, EntryParser::parse),
                new InTextList(List.of(), Optional.empty()),
                choice,
                null,
                null,
                null);
        return new ListLayout().check(draft).stream().map(Finding::message).toList();
    }

    @Test
    void aFlushSingleSpacedListDrawsOneFindingForEachFault() {
        assertThat(messages(Style.APA, false, 1))
                .containsExactly(
                        "2 entries, from this one on, lack a hanging indent.",
                        "2 entries, from this one on, lack double spacing.");
    }

    @Test
    void spacingThatIsRightUnknownOrNotAskedForIsNoFault() {
        assertThat(messages(Style.APA, true, 2)).isEmpty();
        assertThat(messages(Style.APA, true, 0)).isEmpty();
        assertThat(messages(Style.CHICAGO_AUTHOR_DATE, true, 1)).isEmpty();
    }
}
