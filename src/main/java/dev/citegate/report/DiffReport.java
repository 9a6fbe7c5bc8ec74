package dev.citegate.report;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import dev.citegate.audit.Audit;
import dev.citegate.manuscript.ProjectFile;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The corrections as a unified diff that {@code patch -p0} applies. */
public record DiffReport() implements Report {
    private static final int CONTEXT = 1;
    private static final String NO_LINE_END = "\n\\ No newline at end of file";

    @Override
    public String document(Audit audit) {
        List<ProjectFile> before = audit.draft().manuscript().files().all();
        List<ProjectFile> after = audit.correctedDraft().manuscript().files().all();
        return IntStream.range(0, before.size())
                .filter(i -> !before.get(i).equals(after.get(i)))
                .mapToObj(i -> diff(before.get(i), after.get(i)))
                .collect(Collectors.joining());
    }

    private static String diff(ProjectFile file, ProjectFile corrected) {
        List<String> before = lines(file.text());
        List<String> diff = UnifiedDiffUtils.generateUnifiedDiff(
                file.name(), file.name(), before, DiffUtils.diff(before, lines(corrected.text())), CONTEXT);
        return String.join("\n", diff) + "\n";
    }

    /** Split at LF alone, as patch does, so that a CR stays with its line. */
    private static List<String> lines(String text) {
        return List.of((text.endsWith("\n") ? text.substring(0, text.length() - 1) : text + '\0').split("\n", -1))
                .stream()
                .map(line -> line.replace("\0", NO_LINE_END))
                .toList();
    }
}
