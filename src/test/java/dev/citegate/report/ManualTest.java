package dev.citegate.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.Drafts;
import dev.citegate.audit.Audit;
import dev.citegate.audit.Rulebook;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Severity;
import dev.citegate.workspace.OptionValues;
import dev.citegate.workspace.Options;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Runs the examples of {@code references/} through the routes. */
class ManualTest {
    private static final Map<String, String> ENDINGS = Map.of("markdown", ".md", "bibtex", ".bib", "latex", ".tex");
    private static final Rulebook RULES = Rulebook.standard();
    private static final List<Manual.Topic> TOPICS = Manual.topics();

    @TempDir
    static Path folder;

    /** A fenced block, such as {@code markdown wrong style=apa}. */
    private record Fence(List<String> words, String text) {
        Optional<String> option(String name) {
            return words.stream()
                    .filter(word -> word.startsWith(name + "="))
                    .map(word -> word.substring(name.length() + 1))
                    .findFirst();
        }

        boolean is(String... wanted) {
            return words.containsAll(List.of(wanted));
        }
    }

    @Test
    void everyRuleHasOneSectionWithAWrongAndARightExample() {
        assertThat(RULES.ids()).allSatisfy(id -> {
            List<Manual.Topic> topics =
                    TOPICS.stream().filter(topic -> topic.heading().equals(id)).toList();
            assertThat(topics).as(id).hasSize(1);
            assertThat(fences(topics.get(0)))
                    .as(id)
                    .anyMatch(fence -> fence.is("wrong"))
                    .anyMatch(fence -> fence.is("right"));
        });
    }

    @Test
    void noSectionDescribesARuleThatIsGone() {
        assertThat(TOPICS.stream().map(Manual.Topic::heading).filter(heading -> heading.matches("[a-z-]+")))
                .isSubsetOf(RULES.ids());
    }

    @TestFactory
    Stream<DynamicTest> theWrongExampleDrawsTheRuleAndTheRightOneDoesNot() {
        return TOPICS.stream().flatMap(topic -> {
            List<Fence> fences = fences(topic);
            return IntStream.range(0, fences.size())
                    .filter(i -> ENDINGS.containsKey(fences.get(i).words.get(0))
                            && (fences.get(i).is("wrong") || fences.get(i).is("right")))
                    .mapToObj(i -> DynamicTest.dynamicTest(
                            topic.page() + ": " + topic.heading() + " " + i, () -> run(topic, fences, i)));
        });
    }

    private static void run(Manual.Topic topic, List<Fence> fences, int index) throws IOException {
        Fence example = fences.get(index);
        String rule = example.option("rule").orElse(topic.heading());
        Audit audit = audit(example, fences);
        List<String> found = Stream.concat(audit.findings().stream(), audit.remaining().stream())
                .map(Finding::rule)
                .toList();
        if (example.is("wrong")) {
            assertThat(found).contains(rule);
        } else if (RULES.ids().contains(rule)) {
            assertThat(audit.findings()).noneMatch(finding -> finding.rule().equals(rule));
            assertThat(found).doesNotContain(rule);
        } else {
            assertThat(audit.findings()).allMatch(finding -> finding.severity() == Severity.NOTE);
        }
        if (example.is("fixed")) {
            assertThat(audit(fences.get(index - 1), fences).correctedText()).isEqualTo(example.text);
        }
    }

    private static Audit audit(Fence example, List<Fence> section) throws IOException {
        String style = example.option("style").orElse(null);
        if (!example.is("markdown")) {
            return Drafts.heldTo(style).check(file(ENDINGS.get(example.words.get(0)), example));
        }
        if (example.option("convert").isPresent()) {
            return Drafts.heldTo(style)
                    .convert(file(".md", example), example.option("convert").get());
        }
        Optional<Fence> library =
                section.stream().filter(fence -> fence.is("json", "library")).findFirst();
        Optional<Fence> retractions =
                section.stream().filter(fence -> fence.is("csv", "retractions")).findFirst();
        if (library.isEmpty()
                && retractions.isEmpty()
                && example.option("author")
                        .or(() -> example.option("paper-type"))
                        .isEmpty()) {
            return Drafts.auditIn(style, example.text);
        }
        Options.Builder options = Drafts.options()
                .cache(folder.resolve("cache"))
                .authors(example.option("author").stream().toList());
        Optional.ofNullable(style).map(OptionValues::style).ifPresent(options::profile);
        example.option("paper-type").map(OptionValues::paperType).ifPresent(options::paperType);
        if (library.isPresent()) {
            options.libraries(List.of(file(".json", library.get())));
        }
        if (retractions.isPresent()) {
            options.retractions(file(".csv", retractions.get()));
        }
        return Drafts.auditWith(example.text, options);
    }

    private static Path file(String ending, Fence content) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "example", ending), content.text);
    }

    private static List<Fence> fences(Manual.Topic topic) {
        List<Fence> fences = new ArrayList<>();
        for (Node node = Parser.builder().build().parse(topic.text()).getFirstChild();
                node != null;
                node = node.getNext()) {
            if (node instanceof FencedCodeBlock block) {
                fences.add(new Fence(List.of(block.getInfo().split(" ")), block.getLiteral()));
            }
        }
        return fences;
    }
}
