package dev.citegate.audit;

import dev.citegate.referee.Snapshot;
import dev.citegate.style.Detection;
import dev.citegate.style.Profile;
import dev.citegate.style.StyleChoice;
import dev.citegate.style.StyleDetector;
import java.util.List;
import java.util.Optional;

/** The option, else the record, else detection, else the user's word, else an assumption. */
final class StyleChooser {
    private StyleChooser() {}

    static StyleChoice choose(Job job, Snapshot index) {
        Detection detection = StyleDetector.detect(index.citations(), index.references());
        Optional<Profile> named = job.style().map(style -> detection.inScriptOfDraft(style));
        if (named.isPresent()) {
            return new StyleChoice(named.get(), StyleChoice.Origin.OPTION, detection);
        }
        List<Profile> meant = job.brief().styles();
        if (!meant.isEmpty()) {
            Profile style = detection
                    .profile()
                    .filter(meant::contains)
                    .or(() -> meant.stream()
                            .filter(each -> index.citations().family().equals(Optional.of(each.family())))
                            .findFirst())
                    .orElse(meant.get(0));
            return new StyleChoice(style, StyleChoice.Origin.RECORD, detection);
        }
        // A record that names a journal's own style must not have its draft "corrected" toward a look-alike.
        if (detection.profile().isPresent() && job.brief().citationFormat().isEmpty()) {
            return new StyleChoice(detection.profile().get(), StyleChoice.Origin.DETECTED, detection);
        }
        Optional<Profile> advised =
                index.citations().isEmpty() ? Optional.empty() : job.advisor().apply(detection);
        return advised.map(style -> new StyleChoice(style, StyleChoice.Origin.OPTION, detection))
                .orElse(StyleChoice.none(detection));
    }
}
