package dev.citegate.report;

import dev.citegate.audit.Rulebook;
import dev.citegate.manuscript.Sentences;
import dev.citegate.style.Profile;
import dev.citegate.style.Profiles;
import dev.citegate.text.Passage;
import dev.citegate.text.Resources;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The pages of {@code references/}, which the jar carries so that {@code explain} can print them. */
public final class Manual {
    private static final String FOLDER = "/dev/citegate/references/";
    private static final Pattern PAGE_LINK = Pattern.compile("]\\(([a-z\\d-]+\\.md)\\)");

    private Manual() {}

    /**
     * What stands under one second-level heading.
     *
     * @param page the title of its page
     */
    public record Topic(String page, String heading, String text) {
        /** Its first paragraph. */
        public String description() {
            return text.strip().lines().takeWhile(line -> !line.isBlank()).collect(Collectors.joining(" "));
        }

        /** Its first sentence. */
        public String summary() {
            String paragraph = description();
            return Sentences.of(Passage.of(paragraph)).stream()
                    .findFirst()
                    .map(first -> first.of(paragraph))
                    .orElse("");
        }
    }

    /** The topics of every page that the index links to. */
    public static List<Topic> topics() {
        return PAGE_LINK
                .matcher(read("README.md"))
                .results()
                .map(link -> link.group(1))
                .distinct()
                .flatMap(page -> topicsOf(read(page)).stream())
                .toList();
    }

    /** The section on a rule, or the page on a style. */
    public static String explanation(String name) {
        return Profiles.byId(name).map(Manual::page).orElseGet(() -> {
            String id = Rulebook.standard().known(name);
            Topic topic = topics().stream()
                    .filter(each -> each.heading().equals(id))
                    .findFirst()
                    .orElseThrow();
            return "## " + id + "\n\n" + topic.text() + "\n";
        });
    }

    /** The whole page on a style. */
    public static String page(Profile style) {
        return read(style.id() + ".md");
    }

    /** Examples hold headings of their own, which is why this minds the fences. */
    private static List<Topic> topicsOf(String page) {
        List<String> lines = page.lines().toList();
        List<Integer> headings = new ArrayList<>();
        boolean fenced = false;
        for (int i = 0; i < lines.size(); i++) {
            fenced ^= lines.get(i).startsWith("```");
            if (!fenced && lines.get(i).startsWith("## ")) {
                headings.add(i);
            }
        }
        headings.add(lines.size());
        return IntStream.range(0, headings.size() - 1)
                .mapToObj(i -> new Topic(
                        lines.get(0).substring("# ".length()),
                        lines.get(headings.get(i)).substring("## ".length()).strip(),
                        String.join("\n", lines.subList(headings.get(i) + 1, headings.get(i + 1)))
                                .strip()))
                .toList();
    }

    private static String read(String page) {
        return Resources.text(Manual.class, FOLDER + page);
    }
}
