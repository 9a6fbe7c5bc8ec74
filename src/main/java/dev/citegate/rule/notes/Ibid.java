package dev.citegate.rule.notes;

import dev.citegate.manuscript.Note;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Fix;
import dev.citegate.rule.FormatRule;
import dev.citegate.text.Edit;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** "Ibid." points to nothing certain or lacks its period, or a note uses "op. cit." or "loc. cit.". */
final class Ibid implements FormatRule {
    private static final Pattern DISUSED = Pattern.compile("\\b(?:[Oo]p|[Ll]oc)\\.? ?cit\\b\\.?");
    private static final Pattern OPENING = Pattern.compile("(?:See |Cf\\. )?([Ii]bid)\\b");

    @Override
    public String id() {
        return "note-ibid";
    }

    @Override
    public List<Finding> check(Draft draft) {
        if (!Noted.applies(draft)) {
            return List.of();
        }
        Map<String, Long> worksByNote = Noted.all(draft).stream()
                .collect(Collectors.groupingBy(
                        noted -> noted.pointer().note().label(),
                        Collectors.collectingAndThen(
                                Collectors.mapping(
                                        noted -> noted.cite().link().work().orElseGet(noted::written),
                                        Collectors.toSet()),
                                works -> (long) works.size())));
        String style = draft.styleChoice().profile().title();
        List<Finding> findings = new ArrayList<>();
        Optional<Note> previous = Optional.empty();
        for (Note note : draft.manuscript().notes()) {
            if (!note.blocks().isEmpty()) {
                long works = previous.map(before -> worksByNote.getOrDefault(before.label(), 1L))
                        .orElse(0L);
                opening(note.blocks().get(0).passage(), works, style).ifPresent(findings::add);
            }
            note.blocks().forEach(block -> findings.addAll(disused(block.passage(), style)));
            previous = Optional.of(note);
        }
        return findings;
    }

    /** A note in which no work was recognised may still cite one, so only the first note has none before it. */
    private Optional<Finding> opening(Passage passage, long worksBefore, String style) {
        Matcher ibid = OPENING.matcher(passage.text());
        if (!ibid.lookingAt()) {
            return Optional.empty();
        }
        Span word = passage.source(ibid.start(1), ibid.end(1));
        if (worksBefore != 1) {
            String cause =
                    worksBefore == 0 ? "no note comes before it" : "the note before it cites " + worksBefore + " works";
            return Optional.of(warning(word, "“Ibid.” is unclear here, because " + cause + ".")
                    .suggesting("Name the work in short form."));
        }
        return passage.text().startsWith(".", ibid.end())
                ? Optional.empty()
                : Optional.of(error(word, "“Ibid.” is an abbreviation and needs its period.")
                        .fixedBy(Fix.of(style + ": “ibid.” ends in a period", Edit.insert(word.end(), "."))));
    }

    private List<Finding> disused(Passage passage, String style) {
        return DISUSED.matcher(passage.text())
                .results()
                .map(words -> warning(passage.source(words), style + " does not use “" + words.group() + "”.")
                        .suggesting("Give the author, a short title and the page."))
                .toList();
    }
}
