package dev.citegate.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.citegate.Folders;
import dev.citegate.style.Style;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkspaceTest {
    private static final String RECORD = "| Parameter | Value |\n|---|---|\n| **Citation Format** | IEEE |\n";

    @TempDir
    Path root;

    private Workspace find(String files) throws IOException {
        for (String file : files.split(" ")) {
            Folders.write(root, file, file.matches(".*(config|plan).*") ? RECORD : "Text.");
        }
        return Workspace.find(Workspace.Request.of(root));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "phase4_draft/draft.md phase4_draft/phase4a_precommitment.md phase4_draft/figures.md phase4_draft/s1_introduction.md",
                "phase4_draft/main.tex phase4_draft/main.pdf README.md",
                "phase4_reporting/research_report_draft.md phase4_reporting/phase4b_draft_check.md phase5_citations/corrected_draft.md",
                "paper/draft.md README.md",
                "Paper_Draft.MD 00_paper_configuration_record.md 04_citation_audit_report.md notes.md",
                "shade-and-heat.docx"
            })
    void theDraftIsFoundAmongOtherFiles(String files) throws IOException {
        assertThat(find(files).draft()).isEqualTo(root.resolve(files.split(" ")[0]));
    }

    @Test
    void twoPlausibleDraftsAreBothNamed() {
        assertThatThrownBy(() -> find("phase4_draft/draft_v1.md phase4_draft/draft_v2.md"))
                .hasMessageContainingAll("draft_v1.md", "draft_v2.md", "--draft");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "phase0_config/paper_configuration_record.md",
                "02_paper_configuration.md",
                "phase2_outline/paper_plan.md"
            })
    void theRecordIsFoundUnderItsUsualNames(String name) throws IOException {
        assertThat(find("phase4_draft/draft.md " + name).paperRecord()).contains(root.resolve(name));
    }

    @Test
    void laterPhasesAreNeverRead() throws IOException {
        Workspace workspace = find(
                "phase4_draft/draft.md phase1_research/verified_bibliography.md x_passport.yaml phase7_format/refs.bib phase6_review/config.md");

        assertThat(workspace.bibliographies())
                .containsExactly(
                        root.resolve("phase1_research/verified_bibliography.md"), root.resolve("x_passport.yaml"));
        assertThat(workspace.paperRecord()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "| Field | Value | Note |\n|---|---|---|\n| Target Venue | IEEE Access | |\n| Citation style | MLA 9th | not APA |\n",
                "\uFEFFTitle\r\n\r\n| 项 | 值 |\r\n|---|---|\r\n| 引用格式 | MLA 9th（暂定） |\r\n",
                "| Parameter | Value |\n|---|---|\n| Topic | IEEE |\n\n| **Citation Format** | MLA 9th |\n",
                "- **Target Journal:** IEEE Access\n- **CITATION FORMAT:**\n  MLA 9th\n",
                "It is for IEEE Access. The citation format is MLA 9th. It is short.",
                "## Citation Format\n\nMLA 9th\n"
            })
    void onlyTheCitationFormatNamesTheStyle(String text) throws IOException {
        assertThat(PaperRecord.read(Folders.write(root, "record.md", text))
                        .brief()
                        .styles())
                .containsExactly(Style.MLA.profile());
    }

    @Test
    void aYamlFileIsTheRecordOnlyIfItNamesACitationFormat() throws IOException {
        Folders.write(root, "draft.md", "Text.");
        Folders.write(root, "_config.yml", "author: Kei Ito\nlanguage: en\n");
        assertThat(Workspace.find(Workspace.Request.of(root)).paperRecord()).isEmpty();
        Folders.write(
                root,
                "paper_config.yaml",
                "# Record\npaper:\n\n    citation_format: \"Harvard\" # as asked\n    language: 'zh-TW'\n");
        PaperRecord record = PaperRecord.read(
                Workspace.find(Workspace.Request.of(root)).paperRecord().orElseThrow());
        assertThat(List.of(record.citationFormat(), record.language())).containsExactly("Harvard", "zh-TW");
    }

    @Test
    void theRecordMayLeaveTheStyleOpen() {
        assertThat(new PaperRecord("Chicago 17th", "", "", "", "", "").brief().styles())
                .containsExactly(Style.CHICAGO_AUTHOR_DATE.profile(), Style.CHICAGO_NOTES.profile());
        assertThat(new PaperRecord("APA 7th", "", "zh-TW", "", "", "").brief().styles())
                .containsExactly(Style.APA_ZH.profile());
        assertThat(new PaperRecord("Our faculty guide", "", "", "", "", "")
                        .brief()
                        .styles())
                .isEmpty();
    }
}
