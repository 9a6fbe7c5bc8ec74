package dev.citegate.claims;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Reads this package's lists of words. */
final class WordLists {
    private WordLists() {}

    /** A list of words parted by spaces. */
    static List<String> read(String name) {
        return lines(name).stream().flatMap(line -> Stream.of(line.split(" "))).toList();
    }

    /** A list of lines such as "LABEL: a phrase, has|have been", where a bar parts the choices for one word. */
    static void labelled(String name, BiConsumer<String, String> each) {
        for (String line : lines(name)) {
            String label = StringUtils.substringBefore(line, ':');
            for (String phrase : StringUtils.split(StringUtils.substringAfter(line, ':'), ',')) {
                expand("", List.of(StringUtils.split(phrase, ' ')), text -> each.accept(label, text));
            }
        }
    }

    private static void expand(String head, List<String> rest, Consumer<String> each) {
        if (rest.isEmpty()) {
            each.accept(head.strip());
            return;
        }
        for (String choice : StringUtils.split(rest.get(0), '|')) {
            expand(head + " " + choice, rest.subList(1, rest.size()), each);
        }
    }

    private static List<String> lines(String name) {
        try (InputStream in = Objects.requireNonNull(WordLists.class.getResourceAsStream(name + ".txt"), name)) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
