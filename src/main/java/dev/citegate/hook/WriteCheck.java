package dev.citegate.hook;

import dev.citegate.citation.Statement;
import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.reference.RefList;
import dev.citegate.reference.list.RefLists;
import dev.citegate.reference.parse.EntryParser;
import dev.citegate.workspace.HookOptions.Fault;
import dev.citegate.workspace.HookOptions.Level;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;

/** The check of one write. The hook's route calls its steps in the order in which they stand here. */
public final class WriteCheck {
    private static final int LONGEST_QUOTED = 400;

    /** What is longer is data, and has no wording to judge. */
    private static final int LONGEST_SENTENCE = 5000;

    private record Cited(Statement statement, List<Mention> mentions) {}

    private final TriggeredWrite write;
    private final Manuscript manuscript;
    private final Corpus corpus;
    private final List<Cited> cited = new ArrayList<>();
    private final Set<Violation> violations = new LinkedHashSet<>();

    /** Reads the text and the corpus. */
    public WriteCheck(TriggeredWrite write) {
        this.write = write;
        this.manuscript = write.read();
        this.corpus = new Corpus(write);
    }

    /** Finds the citations on the lines that the write touches, and looks for each in the corpus. */
    public WriteCheck matchCitations() {
        // A short text that opens "Ito (2020) shows" could pass for a list without a heading.
        RefList references = RefList.of(RefLists.find(manuscript, EntryParser::parse).parts().stream()
                .filter(part -> part.heading().isPresent())
                .toList());
        Mentions mentions = new Mentions(write.project(), corpus, manuscript, references);
        BitSet touched = touchedLines();
        for (Statement statement : Statement.in(manuscript, references)) {
            int next =
                    touched.nextSetBit(manuscript.lines().line(statement.span().start()));
            if (next >= 0 && next <= manuscript.lines().line(statement.span().end())) {
                cited.add(new Cited(statement, mentions.in(statement)));
            }
        }
        return this;
    }

    public WriteCheck flagUnknownSources() {
        Level level = levelOf(Fault.UNKNOWN_SOURCE);
        Level lenient = level == Level.OFF ? level : Level.WARN;
        for (Cited one : cited) {
            for (Mention mention : one.mentions()) {
                if (mention.standing() instanceof Mention.Unknown unknown) {
                    flag(Fault.UNKNOWN_SOURCE, level, mention, unknown.reason());
                } else if (mention.standing() instanceof Mention.Doubtful) {
                    flag(
                            Fault.UNKNOWN_SOURCE,
                            lenient,
                            mention,
                            "is not in the research corpus; if it is a citation, add its source");
                } else if (mention.standing() instanceof Mention.Wanted) {
                    flag(
                            Fault.UNKNOWN_SOURCE,
                            lenient,
                            mention,
                            "is listed in " + CorpusProject.WANTED + " and not yet in the corpus, so it is unchecked");
                }
            }
        }
        return this;
    }

    public WriteCheck checkWording() {
        Set<String> ungraded = new HashSet<>();
        for (Cited one : cited) {
            for (Mention mention : one.mentions()) {
                mention.source()
                        .filter(source -> corpus.gradeOf(source).isEmpty()
                                && ungraded.add(source.id().isEmpty() ? source.name() : source.id()))
                        .ifPresent(source -> missingGrade(one.statement(), mention, source));
            }
            if (one.statement().entry().isEmpty()
                    && !one.mentions().isEmpty()
                    && one.statement().text().length() <= LONGEST_SENTENCE) {
                checkClauses(one.statement(), one.mentions());
            }
        }
        return this;
    }

    public HookVerdict verdict() {
        return HookVerdict.of(List.copyOf(violations), write);
    }

    private void checkClauses(Statement statement, List<Mention> mentions) {
        NavigableMap<Integer, Mention> byIndex = new TreeMap<>();
        mentions.forEach(mention ->
                byIndex.putIfAbsent(statement.passage().indexAt(mention.span().start()), mention));
        for (Clause clause : Clause.of(statement.text(), byIndex.navigableKeySet())) {
            Collection<Mention> support =
                    byIndex.subMap(clause.span().start(), clause.span().end()).values();
            // A claim is as good as its best source, and a source without a grade may be that one.
            if (support.stream().allMatch(mention -> gradeOf(mention).isPresent())) {
                support.stream()
                        .max(Comparator.comparing(mention -> gradeOf(mention).orElseThrow()))
                        .ifPresent(best -> checkClause(statement, clause, best));
            }
        }
    }

    private void checkClause(Statement statement, Clause clause, Mention best) {
        Grade grade = gradeOf(best).orElseThrow();
        Strength strength = new Strength(clause);
        Grade needed = strength.needs(isAsserted(statement, best));
        if (needed.isAbove(grade)) {
            flag(
                    Fault.OVERCLAIMING,
                    levelOf(Fault.OVERCLAIMING),
                    best,
                    "has GRADE " + grade.label() + ", but this wording needs " + needed.label(),
                    "Claim: " + StringUtils.abbreviate(statement.text(), LONGEST_QUOTED),
                    "Source: " + best.source().orElseThrow().name(),
                    "Reworded: "
                            + StringUtils.abbreviate(strength.reworded(statement.text(), grade), 2 * LONGEST_QUOTED));
        }
    }

    private void missingGrade(Statement statement, Mention mention, CorpusSource source) {
        flag(
                Fault.MISSING_GRADE,
                levelOf(Fault.MISSING_GRADE),
                mention,
                "has no GRADE, so the wording is unchecked",
                "Claim: " + StringUtils.abbreviate(statement.text(), LONGEST_QUOTED),
                "Source: " + source.name(),
                "Give it a final_grade in "
                        + write.project().nameOf(write.project().corpus())
                        + "/quality-assessments/, or a \"GRADE Level:\" line. Until then, write \"limited evidence suggests\".");
    }

    /** Whether a full sentence has the citation in brackets, as "Caching halves latency (REF-003)." has. */
    private static boolean isAsserted(Statement statement, Mention mention) {
        String before = statement
                .text()
                .substring(0, statement.passage().indexAt(mention.span().start()));
        int open = Math.max(before.lastIndexOf('('), before.lastIndexOf('['));
        return statement.kind() != Block.Kind.HEADING
                && statement.text().endsWith(".")
                && open > Math.max(before.lastIndexOf(')'), before.lastIndexOf(']'))
                && !before.startsWith("see ", open + 1);
    }

    private Optional<Grade> gradeOf(Mention mention) {
        return mention.source().flatMap(corpus::gradeOf);
    }

    private Level levelOf(Fault fault) {
        return write.project().options().levelOf(fault);
    }

    private void flag(Fault fault, Level level, Mention mention, String predicate, String... details) {
        if (level != Level.OFF) {
            String message = StringUtils.abbreviate(mention.text(), LONGEST_QUOTED) + " " + predicate + ".";
            violations.add(new Violation(
                    fault, level, manuscript.lines().line(mention.span().start()), message, List.of(details)));
        }
    }

    private BitSet touchedLines() {
        BitSet touched = new BitSet();
        for (int line = 1; line <= manuscript.lines().count(); line++) {
            touched.set(
                    line,
                    !write.text()
                            .untouched()
                            .contains(manuscript.lines().span(line).of(manuscript.source())));
        }
        return touched;
    }
}
