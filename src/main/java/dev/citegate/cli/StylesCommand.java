package dev.citegate.cli;

import dev.citegate.csl.SheetCatalog;
import dev.citegate.csl.SheetCatalog.Listing;
import dev.citegate.style.Profiles;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.commons.lang3.StringUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code citegate styles}. */
@Command(description = "Find a style or a journal for --style, or list citegate's own styles.")
final class StylesCommand implements Callable<Integer> {
    private static final int SHOWN = 25;
    private static final int WIDEST_ID = 44;

    private final Terminal terminal;

    @Parameters(paramLabel = "WORDS", description = "Words of its title, or their beginnings: j clin onc")
    List<String> words = new ArrayList<>();

    @Option(names = "--all", description = "Show every match, not only the first " + SHOWN + ".")
    boolean all;

    StylesCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        String asked = String.join(" ", words);
        List<Listing> found = Profiles.search(asked);
        if (found.isEmpty()) {
            List<String> nearest = SheetCatalog.nearest(asked, Profiles.ids());
            terminal.tell(
                    "No style has these words." + (nearest.isEmpty() ? "" : " Did you mean " + nearest.get(0) + "?"));
            return Exit.FAULTS.code();
        }
        List<Listing> shown = all ? found : found.subList(0, Math.min(SHOWN, found.size()));
        int width = Math.min(
                WIDEST_ID,
                shown.stream().mapToInt(style -> style.id().length()).max().orElse(0));
        shown.forEach(style -> terminal.print(StringUtils.rightPad(style.id(), width) + "  " + style.title() + "\n"));
        if (asked.isBlank()) {
            terminal.tell("`citegate styles WORDS` searches the styles of some ten thousand journals too.");
        } else if (shown.size() < found.size()) {
            terminal.tell((found.size() - shown.size()) + " more; add a word, or give --all.");
        }
        return Exit.FINE.code();
    }
}
