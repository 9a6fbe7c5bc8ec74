package dev.citegate.pipeline;

import dev.citegate.hook.HookVerdict;
import dev.citegate.hook.TriggeredWrite;
import dev.citegate.hook.WriteCheck;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Binds and runs the route that checks writes against a research corpus. */
public final class HookRoute {
    private record Pending(CompletableFuture<WriteCheck> check) {
        WriteCheck await() {
            try {
                return check.join();
            } catch (CompletionException e) {
                throw e.getCause() instanceof RuntimeException cause ? cause : e;
            }
        }
    }

    private HookRoute() {}

    /** Reading a large corpus takes as long as starting Camel, so the two go side by side. */
    public static HookVerdict run(List<TriggeredWrite> writes) {
        List<Pending> readings = writes.stream()
                .map(write -> new Pending(CompletableFuture.supplyAsync(() -> new WriteCheck(write))))
                .toList();
        try (Routes routes = new Routes(context -> bind(new Steps(context.getRegistry())), "hook")) {
            return readings.stream()
                    .map(reading -> routes.request("citegate-hook", reading, HookVerdict.class))
                    .reduce(new HookVerdict(false, ""), HookVerdict::and);
        }
    }

    private static void bind(Steps steps) {
        steps.plain("await-corpus", Pending.class, Pending::await);
        steps.plain("match-citations", WriteCheck.class, WriteCheck::matchCitations);
        steps.plain("flag-unknown-sources", WriteCheck.class, WriteCheck::flagUnknownSources);
        steps.plain("check-wording", WriteCheck.class, WriteCheck::checkWording);
        steps.plain("give-verdict", WriteCheck.class, WriteCheck::verdict);
    }
}
