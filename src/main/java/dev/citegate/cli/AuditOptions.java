package dev.citegate.cli;

import dev.citegate.csl.CslSheets;
import dev.citegate.workspace.ConfigFile;
import dev.citegate.workspace.OptionValues;
import dev.citegate.workspace.Options;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The options that every auditing command takes. They override those of {@code citegate.yaml}. */
final class AuditOptions {
    @Option(
            names = "--style",
            paramLabel = "STYLE",
            description =
                    "A style such as apa or ieee, a CSL id or file, or a journal's title; `citegate styles` finds one. Default: the record's, else detected.")
    Optional<String> style = Optional.empty();

    @Option(
            names = "--locale",
            paramLabel = "TAG",
            description =
                    "The language of the style's terms, dates and quotation marks, such as en-GB or de. Default: the style's own.")
    Optional<String> locale = Optional.empty();

    @Option(
            names = "--author",
            paramLabel = "NAME",
            description = "An author of the paper, for the self-citation ratio. Repeatable.")
    List<String> authors = new ArrayList<>();

    @Option(
            names = "--paper-type",
            paramLabel = "TYPE",
            description = "imrad, literature-review, theoretical, case-study, policy-brief or conference.")
    Optional<String> paperType = Optional.empty();

    @Option(names = "--today", paramLabel = "DATE", description = "The date to count ages from, as 2026-01-31.")
    Optional<String> today = Optional.empty();

    @Option(
            names = "--library",
            paramLabel = "FILE",
            description = "CSL-JSON, BibTeX or RIS to verify entries and resolve keys against. Repeatable.")
    List<Path> libraries = new ArrayList<>();

    @Option(
            names = "--sources",
            paramLabel = "DIR",
            description = "The cited works' PDFs and notes, to check quotations and claims against.")
    Optional<Path> sources = Optional.empty();

    @Option(names = "--retractions", paramLabel = "CSV", description = "A copy of the Retraction Watch data.")
    Optional<Path> retractions = Optional.empty();

    @Option(names = "--online", description = "Look references up in the registries. Only their details are sent.")
    Optional<Boolean> online = Optional.empty();

    @Option(
            names = "--suggest",
            description =
                    "With --online, ask a registry for works on each uncited claim. Sends a few of its key words.")
    Optional<Boolean> suggest = Optional.empty();

    @Option(names = "--check-links", description = "Test that cited URLs answer.")
    Optional<Boolean> checkLinks = Optional.empty();

    @Option(names = "--cache", paramLabel = "DIR", description = "Where look-ups are kept. Default: ~/.cache/citegate.")
    Optional<Path> cache = Optional.empty();

    @Option(
            names = "--registry-base",
            paramLabel = "URL",
            description = "Send each registry's requests to URL/<name>/ instead.")
    Optional<String> registryBase = Optional.empty();

    @Option(names = "--strict", description = "Exit with 3 if something went unchecked.")
    Optional<Boolean> strict = Optional.empty();

    @Option(
            names = "--ignore",
            paramLabel = "RULE",
            split = ",",
            description = "Only count this rule's findings. Repeatable.")
    List<String> ignore = new ArrayList<>();

    @Option(names = "--encoding", paramLabel = "NAME", description = "Of text manuscripts. Default: UTF-8.")
    Optional<String> encoding = Optional.empty();

    @Option(names = "--config", paramLabel = "FILE", description = "Default: the nearest citegate.yaml.")
    Optional<Path> config = Optional.empty();

    /** With the configuration of the working folder. */
    Options resolve() {
        return resolve(Path.of(""));
    }

    /** With the configuration that is nearest to a folder. Lists add to its lists. */
    Options resolve(Path folder) {
        return over(
                config.or(() -> ConfigFile.find(folder)).map(ConfigFile::read).orElseGet(Options::defaults));
    }

    Options over(Options base) {
        Options.Builder options = base.toBuilder()
                .authors(authors.isEmpty() ? base.authors() : authors)
                .libraries(Stream.concat(libraries.stream(), base.libraries().stream())
                        .toList())
                .ignore(Stream.concat(ignore.stream(), base.ignore().stream()).toList());
        style.map(OptionValues::style).ifPresent(options::profile);
        locale.map(CslSheets::locale).ifPresent(options::locale);
        paperType.map(OptionValues::paperType).ifPresent(options::paperType);
        today.map(OptionValues::date).ifPresent(options::today);
        sources.ifPresent(options::sources);
        retractions.ifPresent(options::retractions);
        online.ifPresent(options::online);
        suggest.ifPresent(options::suggest);
        checkLinks.ifPresent(options::checkLinks);
        cache.ifPresent(options::cache);
        registryBase.map(OptionValues::address).ifPresent(options::registryBase);
        strict.ifPresent(options::strict);
        encoding.map(OptionValues::encoding).ifPresent(options::encoding);
        return options.build();
    }
}
