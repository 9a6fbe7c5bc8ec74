package dev.citegate.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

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

/** The choices that hold for every document of a run. Immutable; the command line and citegate.yaml both fill it. */
public final class Options {
    private final Builder values;

    private Options(Builder values) {
        this.values = values;
    }

    public static Options defaults() {
        return builder().build();
    }

    public static Builder builder() {
        return new Builder();
    }

    public Builder toBuilder() {
        return values.copy();
    }

    /** The settings of {@code citegate hook}, where they are not the usual ones. */
    public Optional<HookOptions> hook() {
        return values.hook;
    }

    /** The style to hold the draft to, whatever the record says. */
    public Optional<Profile> profile() {
        return values.style;
    }

    /** The {@link #profile}, if it is one of the seven that {@link Style} names. */
    public Optional<Style> style() {
        return values.style.flatMap(Profile::style);
    }

    /** The paper's own authors, for the self-citation ratio. */
    public List<String> authors() {
        return values.authors;
    }

    public Optional<PaperType> paperType() {
        return values.paperType;
    }

    /** The date that ages are counted from; by default the current one. */
    public Optional<LocalDate> today() {
        return values.today;
    }

    /** CSL-JSON, BibTeX or RIS files to verify entries and resolve keys against. */
    public List<Path> libraries() {
        return values.libraries;
    }

    /** A folder of the cited works' PDFs and exported notes. */
    public Optional<Path> sources() {
        return values.sources;
    }

    /** A copy of the Retraction Watch CSV. */
    public Optional<Path> retractions() {
        return values.retractions;
    }

    /** Whether reference details may be sent to the registries. */
    public boolean online() {
        return values.online;
    }

    public boolean checkLinks() {
        return values.checkLinks;
    }

    /** The one that was set, else "citegate" in the user's cache folder. */
    public Path cache() {
        return values.cache.orElseGet(() -> Stream.of("XDG_CACHE_HOME", "LOCALAPPDATA")
                .map(System::getenv)
                .filter(folder -> folder != null && !folder.isEmpty())
                .map(Path::of)
                .findFirst()
                .orElseGet(() -> Path.of(System.getProperty("user.home"), ".cache"))
                .resolve("citegate"));
    }

    /** Whether the command line exits with 3 when something went unchecked. */
    public boolean strict() {
        return values.strict;
    }

    /** Ids of rules whose findings are only counted. */
    public List<String> ignore() {
        return values.ignore;
    }

    public Charset encoding() {
        return values.encoding;
    }

    /** Where to send every registry's requests instead, such as a proxy. */
    public Optional<URI> registryBase() {
        return values.registryBase;
    }

    /** Works whose age is no fault, each as a DOI or as "Kuhn 1962". */
    public List<String> seminal() {
        return values.seminal;
    }

    /** Retracted works that stay, each as a DOI or as "Kuhn 1962". */
    public Map<String, Settings.RetractionChoice> keptRetractions() {
        return values.keptRetractions;
    }

    /** Whether claims without a citation are marked in the corrected text. */
    public boolean markUncited() {
        return values.markUncited;
    }

    /** Whether a few key words of a claim without a citation may be sent to a registry, when online. */
    public boolean suggest() {
        return values.suggest;
    }

    /** How many processes share the registries' rate limits. */
    public int workers() {
        return values.workers;
    }

    /** Collects options. What is not set keeps its default. */
    public static final class Builder {
        private Optional<HookOptions> hook = Optional.empty();
        private Optional<Profile> style = Optional.empty();
        private List<String> authors = List.of();
        private Optional<PaperType> paperType = Optional.empty();
        private Optional<LocalDate> today = Optional.empty();
        private List<Path> libraries = List.of();
        private Optional<Path> sources = Optional.empty();
        private Optional<Path> retractions = Optional.empty();
        private boolean online;
        private boolean checkLinks;
        private Optional<Path> cache = Optional.empty();
        private boolean strict;
        private List<String> ignore = List.of();
        private Charset encoding = UTF_8;
        private Optional<URI> registryBase = Optional.empty();
        private List<String> seminal = List.of();
        private Map<String, Settings.RetractionChoice> keptRetractions = Map.of();
        private boolean markUncited;
        private boolean suggest;
        private int workers = 1;

        private Builder() {}

        Builder hook(HookOptions value) {
            hook = Optional.of(value);
            return this;
        }

        public Builder style(Style value) {
            return profile(value.profile());
        }

        public Builder profile(Profile value) {
            style = Optional.of(value);
            return this;
        }

        public Builder authors(List<String> value) {
            authors = List.copyOf(value);
            return this;
        }

        public Builder paperType(PaperType value) {
            paperType = Optional.of(value);
            return this;
        }

        public Builder today(LocalDate value) {
            today = Optional.of(value);
            return this;
        }

        public Builder libraries(List<Path> value) {
            libraries = List.copyOf(value);
            return this;
        }

        public Builder sources(Path value) {
            sources = Optional.of(value);
            return this;
        }

        public Builder retractions(Path value) {
            retractions = Optional.of(value);
            return this;
        }

        public Builder online(boolean value) {
            online = value;
            return this;
        }

        public Builder checkLinks(boolean value) {
            checkLinks = value;
            return this;
        }

        public Builder cache(Path value) {
            cache = Optional.of(value);
            return this;
        }

        public Builder strict(boolean value) {
            strict = value;
            return this;
        }

        public Builder ignore(List<String> value) {
            ignore = List.copyOf(value);
            return this;
        }

        public Builder encoding(Charset value) {
            encoding = value;
            return this;
        }

        public Builder registryBase(URI value) {
            registryBase = Optional.of(value);
            return this;
        }

        public Builder seminal(List<String> value) {
            seminal = List.copyOf(value);
            return this;
        }

        public Builder keptRetractions(Map<String, Settings.RetractionChoice> value) {
            keptRetractions = Map.copyOf(value);
            return this;
        }

        public Builder markUncited(boolean value) {
            markUncited = value;
            return this;
        }

        public Builder suggest(boolean value) {
            suggest = value;
            return this;
        }

        public Builder workers(int value) {
            workers = value;
            return this;
        }

        public Options build() {
            return new Options(copy());
        }

        private Builder copy() {
            Builder copy = new Builder();
            copy.hook = hook;
            copy.style = style;
            copy.authors = authors;
            copy.paperType = paperType;
            copy.today = today;
            copy.libraries = libraries;
            copy.sources = sources;
            copy.retractions = retractions;
            copy.online = online;
            copy.checkLinks = checkLinks;
            copy.cache = cache;
            copy.strict = strict;
            copy.ignore = ignore;
            copy.encoding = encoding;
            copy.registryBase = registryBase;
            copy.seminal = seminal;
            copy.keptRetractions = keptRetractions;
            copy.markUncited = markUncited;
            copy.suggest = suggest;
            copy.workers = workers;
            return copy;
        }
    }
}
