package dev.citegate.manuscript.typst;

import dev.citegate.manuscript.Contents;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What one reading of Typst source found: its text, and all that it names. */
final class TypstScan {
    /**
     * An include, or the import of a module, which may hold text, labels and the list too.
     *
     * @param path empty if it is computed
     * @param end where the included text goes
     */
    record Include(String path, int end) {}

    final Contents contents = new Contents();
    final Set<String> labels = new HashSet<>();
    final List<Include> includes = new ArrayList<>();
    final List<String> libraries = new ArrayList<>();
    boolean listsAll;
}
