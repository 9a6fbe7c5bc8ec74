package dev.citegate.pipeline;

import dev.citegate.catalog.union.Catalog;
import dev.citegate.hook.HookVerdict;
import dev.citegate.hook.TriggeredWrite;
import dev.citegate.hook.WriteCheck;
import dev.citegate.kb.NoteFiles;
import dev.citegate.kb.Survey;
import dev.citegate.workspace.Options;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Runs the two checks that take no manuscript: of a knowledge base, and of one write against a research corpus. */
public final class Checkpoints {
    private Checkpoints() {}

    /**
     * Surveys a knowledge base, and adds the counts to its log.
     *
     * @param globs the notes; none for the library in the working folder
     */
    public static Survey knowledgeBase(Citegate.Builder setup, List<String> globs) {
        Jobs jobs = setup.jobs();
        Options options = jobs.options();
        LocalDate today = jobs.today();
        try (Catalog catalog = jobs.catalog();
                Routes routes = new Routes(
                        context -> {
                            Steps steps = new Steps(context.getRegistry());
                            steps.plain("find-notes", String[].class, given -> NoteFiles.of(List.of(given)));
                            steps.plain(
                                    "scan-notes",
                                    NoteFiles.class,
                                    files -> Survey.of(files, options.encoding(), today));
                            steps.plain("resolve-identifiers", Survey.class, survey -> survey.resolve(catalog));
                            steps.plain("append-log", Survey.class, Survey::log);
                        },
                        "kb")) {
            return routes.request("citegate-kb", globs.toArray(String[]::new), Survey.class);
        }
    }

    /** Reading a large corpus takes as long as starting Camel, so the two go side by side. */
    public static HookVerdict writes(List<TriggeredWrite> writes) {
        Map<TriggeredWrite, CompletableFuture<WriteCheck>> reading = new HashMap<>();
        writes.forEach(write -> reading.put(write, CompletableFuture.supplyAsync(() -> new WriteCheck(write))));
        try (Routes routes = new Routes(
                context -> {
                    Steps steps = new Steps(context.getRegistry());
                    steps.plain(
                            "await-corpus",
                            TriggeredWrite.class,
                            sent -> outcome(Objects.requireNonNull(reading.get(sent))));
                    steps.plain("match-citations", WriteCheck.class, WriteCheck::matchCitations);
                    steps.plain("flag-unknown-sources", WriteCheck.class, WriteCheck::flagUnknownSources);
                    steps.plain("check-wording", WriteCheck.class, WriteCheck::checkWording);
                    steps.plain("give-verdict", WriteCheck.class, WriteCheck::verdict);
                },
                "hook")) {
            return writes.stream()
                    .map(write -> routes.request("citegate-hook", write, HookVerdict.class))
                    .reduce(new HookVerdict(false, ""), HookVerdict::and);
        }
    }

    private static <T> T outcome(CompletableFuture<T> work) {
        try {
            return work.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
