package dev.citegate.pipeline;

import dev.citegate.kb.NoteFiles;
import dev.citegate.kb.Survey;
import java.nio.charset.Charset;
import java.util.List;

/** Binds and runs the route that surveys a knowledge base. */
public final class KbRoute {
    private KbRoute() {}

    /** Takes the notes as globs, or none for the library in the working folder. */
    public static Survey run(Citegate.Builder setup, List<String> globs) {
        Jobs jobs = setup.jobs();
        try (Routes routes = new Routes(context -> bind(new Steps(context.getRegistry()), jobs), "kb")) {
            return routes.request("citegate-kb", globs.toArray(String[]::new), Survey.class);
        } finally {
            jobs.catalog().close();
        }
    }

    private static void bind(Steps steps, Jobs jobs) {
        Charset encoding = jobs.options().encoding();
        steps.plain("find-notes", String[].class, globs -> NoteFiles.of(List.of(globs)));
        steps.plain("scan-notes", NoteFiles.class, files -> Survey.of(files, encoding, jobs.today()));
        steps.plain("resolve-identifiers", Survey.class, survey -> survey.resolve(jobs.catalog()));
        steps.plain("append-log", Survey.class, Survey::log);
    }
}
