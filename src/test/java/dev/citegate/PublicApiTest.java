package dev.citegate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the promise of {@code docs/embedding.md}: all that {@code docs/api.txt} lists stays as it is. */
class PublicApiTest {
    @Test
    void everyListedTypeKeepsItsPackageItsNameAndItsMembers() throws IOException, ClassNotFoundException {
        String[] types = Files.readString(Path.of("docs/api.txt")).split("\\R\\R");

        assertThat(types).hasSizeGreaterThan(100);
        for (String listed : types) {
            List<String> lines = listed.lines().map(String::strip).toList();
            String name = lines.get(0).substring(lines.get(0).indexOf(' ') + 1);
            assertThat(describe(Class.forName("dev.citegate." + name))).as(name).containsAll(lines);
        }
    }

    /** A host's rule implements all that is abstract, so nothing more may become so. */
    @Test
    void aRuleStillNeedsThreeMethods() {
        assertThat(dev.citegate.rule.Rule.class.getMethods())
                .filteredOn(method -> Modifier.isAbstract(method.getModifiers()))
                .hasSize(3);
    }

    private static List<String> describe(Class<?> type) {
        String kind = type.isEnum() ? "enum" : type.isInterface() ? "interface" : "class";
        return Stream.of(
                        Stream.of(Modifier.isPublic(type.getModifiers()) ? kind + " " + name(type) : ""),
                        Stream.of(type.getGenericInterfaces()).map(each -> "is " + name(each)),
                        Stream.of(type.getFields()).map(field -> name(field.getGenericType()) + " " + field.getName()),
                        Stream.of(type.getConstructors()).map(constructor -> "new" + parameters(constructor)),
                        Stream.of(type.getMethods())
                                .map(method -> (Modifier.isStatic(method.getModifiers()) ? "static " : "")
                                        + name(method.getGenericReturnType()) + " " + method.getName()
                                        + parameters(method)))
                .flatMap(lines -> lines)
                .toList();
    }

    private static String parameters(Executable executable) {
        return Stream.of(executable.getGenericParameterTypes())
                .map(PublicApiTest::name)
                .collect(Collectors.joining(", ", "(", ")"));
    }

    private static String name(Type type) {
        return type.getTypeName().replaceAll("\\b(dev\\.citegate|java\\.lang|java\\.util)\\.", "");
    }
}
