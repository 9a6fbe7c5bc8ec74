package dev.citegate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.audit.Audit;
import dev.citegate.pipeline.Citegate;
import dev.citegate.rule.Finding;
import dev.citegate.style.Style;
import dev.citegate.workspace.OptionValues;
import dev.citegate.workspace.Options;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Runs a draft through the real routes. */
public final class Drafts {
    public static final LocalDate TODAY = LocalDate.of(2026, 1, 15);
    public static final Path CACHE = Path.of("target", "test-cache");

    private static final Map<Optional<String>, Citegate> BY_STYLE = new ConcurrentHashMap<>();

    private Drafts() {}

    /** Options that depend neither on the date nor on what the user's own cache holds. */
    public static Options.Builder options() {
        return Options.builder().today(TODAY).cache(CACHE);
    }

    /** A null style is detected. */
    public static Audit audit(String markdown, Style style) {
        return citegate(style).check("draft.md", markdown.getBytes(UTF_8));
    }

    public static Audit auditWith(String markdown, Options.Builder options) {
        try (Citegate citegate = Citegate.start(options.build())) {
            return citegate.check("draft.md", markdown.getBytes(UTF_8));
        }
    }

    public static List<Finding> findings(String markdown, Style style) {
        return audit(markdown, style).findings();
    }

    public static List<String> rules(String markdown, Style style) {
        return findings(markdown, style).stream().map(Finding::rule).toList();
    }

    public static String fixed(String markdown, Style style) {
        return audit(markdown, style).correctedText();
    }

    /** For any name that --style takes. */
    public static Audit auditIn(String style, String markdown) {
        return heldTo(style).check("draft.md", markdown.getBytes(UTF_8));
    }

    public static Citegate citegate(Style style) {
        return heldTo(style == null ? null : style.id());
    }

    public static Citegate heldTo(String style) {
        return BY_STYLE.computeIfAbsent(Optional.ofNullable(style), chosen -> {
            Options.Builder options = options();
            chosen.map(OptionValues::style).ifPresent(options::profile);
            return Citegate.start(options.build());
        });
    }
}
