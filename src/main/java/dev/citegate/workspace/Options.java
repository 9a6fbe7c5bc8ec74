package dev.citegate.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.auto.value.AutoBuilder;
import dev.citegate.rule.PaperType;
import dev.citegate.rule.Settings;
import dev.citegate.style.Profile;
import dev.citegate.style.Style;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The choices that hold for every document of a run. Immutable; the command line and citegate.yaml both fill it. Make
 * one with {@link #builder()}.
 *
 * @param hook the settings of {@code citegate hook}, where they are not the usual ones
 * @param profile the style to hold the draft to, whatever the record says
 * @param locale the language of a named style's terms, dates and quotation marks, where it is not the style's own
 * @param authors the paper's own authors, for the self-citation ratio
 * @param today the date that ages are counted from; by default the current one
 * @param libraries CSL-JSON, BibTeX or RIS files to verify entries and resolve keys against
 * @param sources a folder of the cited works' PDFs and exported notes
 * @param retractions a copy of the Retraction Watch CSV
 * @param online whether reference details may be sent to the registries
 * @param cache by default "citegate" in the user's cache folder
 * @param strict whether the command line exits with 3 when something went unchecked
 * @param ignore ids of rules whose findings are only counted
 * @param registryBase where to send every registry's requests instead, such as a proxy
 * @param seminal works whose age is no fault, each as a DOI or as "Kuhn 1962"
 * @param keptRetractions retracted works that stay, each as a DOI or as "Kuhn 1962"
 * @param markUncited whether claims without a citation are marked in the corrected text
 * @param suggest whether a few key words of a claim without a citation may be sent to a registry, when online
 * @param workers how many processes share the registries' rate limits
 */
public record Options(
        Optional<HookOptions> hook,
        Optional<Profile> profile,
        Optional<String> locale,
        List<String> authors,
        Optional<PaperType> paperType,
        Optional<LocalDate> today,
        List<Path> libraries,
        Optional<Path> sources,
        Optional<Path> retractions,
        boolean online,
        boolean checkLinks,
        Path cache,
        boolean strict,
        List<String> ignore,
        Charset encoding,
        Optional<URI> registryBase,
        List<String> seminal,
        Map<String, Settings.RetractionChoice> keptRetractions,
        boolean markUncited,
        boolean suggest,
        int workers) {
    public Options {
        authors = List.copyOf(authors);
        libraries = List.copyOf(libraries);
        ignore = List.copyOf(ignore);
        seminal = List.copyOf(seminal);
        keptRetractions = Map.copyOf(keptRetractions);
    }

    public static Options defaults() {
        return builder().build();
    }

    public static Builder builder() {
        return new AutoBuilder_Options_Builder()
                .authors(List.of())
                .libraries(List.of())
                .online(false)
                .checkLinks(false)
                .cache(usersCache())
                .strict(false)
                .ignore(List.of())
                .encoding(UTF_8)
                .seminal(List.of())
                .keptRetractions(Map.of())
                .markUncited(false)
                .suggest(false)
                .workers(1);
    }

    public Builder toBuilder() {
        return new AutoBuilder_Options_Builder(this);
    }

    /** The {@link #profile}, if it is one of the seven that {@link Style} names. */
    public Optional<Style> style() {
        return profile.flatMap(Profile::style);
    }

    private static Path usersCache() {
        return Stream.of("XDG_CACHE_HOME", "LOCALAPPDATA")
                .map(System::getenv)
                .filter(folder -> folder != null && !folder.isEmpty())
                .map(Path::of)
                .findFirst()
                .orElseGet(() -> Path.of(System.getProperty("user.home"), ".cache"))
                .resolve("citegate");
    }

    /** Collects options. What is not set keeps its default. */
    @AutoBuilder
    public abstract static class Builder {
        public Builder style(Style value) {
            return profile(value.profile());
        }

        abstract Builder hook(HookOptions value);

        public abstract Builder profile(Profile value);

        public abstract Builder locale(String value);

        public abstract Builder authors(List<String> value);

        public abstract Builder paperType(PaperType value);

        public abstract Builder today(LocalDate value);

        public abstract Builder libraries(List<Path> value);

        public abstract Builder sources(Path value);

        public abstract Builder retractions(Path value);

        public abstract Builder online(boolean value);

        public abstract Builder checkLinks(boolean value);

        public abstract Builder cache(Path value);

        public abstract Builder strict(boolean value);

        public abstract Builder ignore(List<String> value);

        public abstract Builder encoding(Charset value);

        public abstract Builder registryBase(URI value);

        public abstract Builder seminal(List<String> value);

        public abstract Builder keptRetractions(Map<String, Settings.RetractionChoice> value);

        public abstract Builder markUncited(boolean value);

        public abstract Builder suggest(boolean value);

        public abstract Builder workers(int value);

        public abstract Options build();
    }
}
