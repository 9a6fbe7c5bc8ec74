package dev.citegate.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import dev.citegate.csl.CslSheets;
import dev.citegate.rule.Settings;
import dev.citegate.text.Ids;
import dev.citegate.text.InputException;
import dev.citegate.text.Trees;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads {@code citegate.yaml}. Its keys are the command line's options, and its paths start from its own folder. */
public final class ConfigFile {
    public static final String NAME = "citegate.yaml";

    static final int VERSION = 1;
    private static final List<String> KEYS = List.of(
            "version",
            "hook",
            "style",
            "locale",
            "author",
            "paper-type",
            "today",
            "library",
            "sources",
            "retractions",
            "online",
            "check-links",
            "suggest",
            "cache",
            "strict",
            "ignore",
            "encoding",
            "registry-base",
            "seminal",
            "keep-retracted");

    private ConfigFile() {}

    /** The nearest one in a folder or above it, but not above the root of its repository. */
    public static Optional<Path> find(Path folder) {
        for (Path here = folder.toAbsolutePath().normalize(); here != null; here = here.getParent()) {
            if (Files.isRegularFile(here.resolve(NAME))) {
                return Optional.of(here.resolve(NAME));
            }
            if (Files.exists(here.resolve(".git"))) {
                break;
            }
        }
        return Optional.empty();
    }

    public static Options read(Path file) {
        return read(file, parse(file));
    }

    /**
     * Reads one that is not trusted: without the keys on the network and the cache.
     *
     * @param admit throws if a file that it names may not be read
     */
    public static Options readLocal(Path file, Consumer<Path> admit) {
        JsonNode root = parse(file);
        if (root instanceof ObjectNode keys) {
            keys.remove(List.of("online", "check-links", "suggest", "registry-base", "cache"));
        }
        Optional.of(root.path("style").asText(""))
                .filter(CslSheets::isFile)
                .map(file::resolveSibling)
                .ifPresent(admit);
        Options options = read(file, root);
        Stream.of(options.libraries().stream(), options.sources().stream(), options.retractions().stream())
                .flatMap(paths -> paths)
                .forEach(admit);
        return options;
    }

    private static Options read(Path file, JsonNode root) {
        try {
            return over(Options.defaults(), new ConfigValue(NAME, root, file), KEYS);
        } catch (InputException e) {
            throw new InputException(file + ": " + e.getMessage(), e);
        }
    }

    /** Applies the same keys given in another way, such as an endpoint's parameters. */
    public static Options over(Options base, Map<String, ?> values) {
        return over(base, new ConfigValue("options", new ObjectMapper().valueToTree(values), Path.of(NAME)), KEYS);
    }

    static Options over(Options base, ConfigValue mapping, List<String> allowed) {
        Options.Builder options = base.toBuilder();
        mapping.entries(allowed).forEach(value -> set(options, value));
        return options.build();
    }

    private static void set(Options.Builder options, ConfigValue value) {
        switch (value.key()) {
            case "style" ->
                options.profile(OptionValues.style(
                        CslSheets.isFile(value.text()) ? value.path().toString() : value.text()));
            case "locale" -> options.locale(CslSheets.locale(value.text()));
            case "author" -> options.authors(value.texts());
            case "paper-type" -> options.paperType(OptionValues.paperType(value.text()));
            case "today" -> options.today(OptionValues.date(value.text()));
            case "library" -> options.libraries(value.paths());
            case "sources" -> options.sources(value.path());
            case "retractions" -> options.retractions(value.path());
            case "online" -> options.online(value.flag());
            case "check-links" -> options.checkLinks(value.flag());
            case "suggest" -> options.suggest(value.flag());
            case "cache" -> options.cache(value.path());
            case "strict" -> options.strict(value.flag());
            case "ignore" -> options.ignore(value.texts());
            case "encoding" -> options.encoding(OptionValues.encoding(value.text()));
            case "registry-base" -> options.registryBase(OptionValues.address(value.text()));
            case "seminal" -> options.seminal(value.texts());
            case "keep-retracted" ->
                options.keptRetractions(value.entries().stream()
                        .collect(Collectors.toMap(
                                ConfigValue::key,
                                work -> Ids.parse(Settings.RetractionChoice.class, work.text(), "choice"))));
            case "hook" -> options.hook(HookOptions.read(value));
            case "version" -> requireVersion(value.text());
            default -> throw new IllegalStateException("no reader for the key " + value.key());
        }
    }

    private static void requireVersion(String version) {
        if (!version.equals(String.valueOf(VERSION))) {
            throw new InputException(
                    "version " + version + " is not one that this citegate reads; it reads version " + VERSION);
        }
    }

    private static JsonNode parse(Path file) {
        try {
            // Text pasted from a web page has no-break spaces, which YAML takes for letters.
            String yaml = UTF_8.newDecoder()
                    .decode(ByteBuffer.wrap(Inputs.bytesOf(file)))
                    .toString()
                    .replace('\u00A0', ' ');
            return Trees.read(new YAMLFactory()
                    .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
                    .createParser(yaml));
        } catch (JsonProcessingException e) {
            String line = e.getLocation() == null ? "" : ":" + e.getLocation().getLineNr();
            throw new InputException(
                    file + line + ": not valid YAML: "
                            + e.getOriginalMessage().lines().findFirst().orElse(""),
                    e);
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }
}
