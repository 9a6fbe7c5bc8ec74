package dev.citegate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.parser.Parser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual's links lead somewhere, in a clone and in the unpacked archive. */
class DocsTest {
    private static final Path README = Path.of("README.md");

    static List<Path> pages() throws IOException {
        List<Path> pages = new ArrayList<>(List.of(README, Path.of("NOTICE.md")));
        pages.addAll(pagesIn("docs"));
        pages.addAll(pagesIn("references"));
        return pages;
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkLeadsToAFileAndAHeadingThatTheArchiveHas(Path page) throws IOException {
        List<String> archived = Pattern.compile("<include>([^/<]+)")
                .matcher(Files.readString(Path.of("src/dist/archive.xml")))
                .results()
                .map(include -> include.group(1))
                .toList();
        for (String link : localLinks(page)) {
            String[] parts = link.split("#");
            Path target =
                    parts[0].isEmpty() ? page : page.resolveSibling(parts[0]).normalize();

            assertThat(target).as(link).exists();
            assertThat(target.getName(0).toString()).as(link).isIn(archived);
            if (parts.length > 1) {
                assertThat(parts[1]).as(link).isIn(anchors(target));
            }
        }
    }

    @Test
    void theReadmeLinksEveryPage() throws IOException {
        assertThat(localLinks(README).stream().map(Path::of)).containsAll(pagesIn("docs"));
    }

    private static List<Path> pagesIn(String folder) throws IOException {
        try (Stream<Path> files = Files.list(Path.of(folder))) {
            return files.filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .toList();
        }
    }

    private static List<String> localLinks(Path page) throws IOException {
        List<String> links = new ArrayList<>();
        Parser.builder().build().parse(Files.readString(page)).accept(new AbstractVisitor() {
            @Override
            public void visit(Link link) {
                links.add(link.getDestination());
            }

            @Override
            public void visit(Image image) {
                links.add(image.getDestination());
            }
        });
        return links.stream().filter(link -> !link.contains(":")).toList();
    }

    /** As GitHub makes them of the headings. */
    private static List<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(heading -> heading.replaceAll("^#+ |[^\\p{L}\\p{N} _-]", "")
                        .replace(' ', '-')
                        .toLowerCase(Locale.ROOT))
                .toList();
    }
}
