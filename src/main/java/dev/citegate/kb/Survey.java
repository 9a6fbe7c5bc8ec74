package dev.citegate.kb;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.catalog.Lookup;
import dev.citegate.catalog.union.Catalog;
import dev.citegate.manuscript.formats.Manuscripts;
import dev.citegate.text.InputException;
import dev.citegate.text.Lines;
import dev.citegate.work.Work;
import dev.citegate.workspace.Inputs;
import dev.citegate.workspace.WriteGuard;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What is known of a knowledge base: first what they cite, and then which of those works exist. */
public final class Survey {
    /** What came of one identifier. */
    enum Status {
        OK,
        NOT_FOUND,
        TRANSIENT,
        NOT_CHECKED
    }

    final NoteFiles files;
    final LocalDate today;
    final List<NoteCitations> notes;

    /** One line on each note that could not be read. */
    final List<String> unread;

    private final Map<Identifier, Status> statuses;

    private Survey(
            NoteFiles files,
            LocalDate today,
            List<NoteCitations> notes,
            List<String> unread,
            Map<Identifier, Status> statuses) {
        this.files = files;
        this.today = today;
        this.notes = notes;
        this.unread = unread;
        this.statuses = statuses;
    }

    /** One note that cannot be read is no reason to give up on the rest. */
    public static Survey of(NoteFiles files, Charset encoding, LocalDate today) {
        List<NoteCitations> notes = new ArrayList<>();
        List<String> unread = new ArrayList<>();
        for (Path file : files.notes()) {
            try {
                byte[] bytes = Inputs.bytesOf(file);
                boolean blank =
                        new String(bytes, encoding).replace('\uFEFF', ' ').isBlank();
                notes.add(
                        blank
                                ? new NoteCitations(file.toString(), List.of(), 0, List.of())
                                : NoteCitations.of(Manuscripts.read(file.toString(), bytes, encoding), today));
            } catch (InputException e) {
                unread.add(String.valueOf(e.getMessage()));
            }
        }
        Map<Identifier, Status> statuses = new LinkedHashMap<>();
        notes.forEach(
                note -> note.identifiers().forEach(cited -> statuses.put(cited.identifier(), Status.NOT_CHECKED)));
        return new Survey(files, today, notes, unread, statuses);
    }

    /** Asks about each identifier once, however many notes cite it. Offline, nothing changes. */
    public Survey resolve(Catalog catalog) {
        if (!catalog.isOnline() || statuses.isEmpty()) {
            return this;
        }
        Map<Work, Lookup> answers =
                catalog.ask(statuses.keySet().stream().map(Identifier::work).toList(), (work, record) -> true);
        if (answers.values().stream()
                .allMatch(answer -> answer.answered().isEmpty() && answer.identifier() == Lookup.Existence.UNKNOWN)) {
            throw new InputException(
                    "no registry answered, so no identifier could be checked; see to the network or the proxy, or leave out --online");
        }
        Map<Identifier, Status> resolved = new LinkedHashMap<>();
        statuses.keySet()
                .forEach(identifier -> resolved.put(
                        identifier,
                        switch (answers.getOrDefault(identifier.work(), Lookup.NOT_ASKED)
                                .identifier()) {
                            case EXISTS -> Status.OK;
                            case DOES_NOT_EXIST -> Status.NOT_FOUND;
                            case UNKNOWN -> Status.TRANSIENT;
                        }));
        return new Survey(files, today, notes, unread, resolved);
    }

    /** Adds the counts to the library's log, if it keeps one. */
    public Survey log() {
        Path log = files.log();
        if (Files.isRegularFile(log)) {
            byte[] old = Inputs.bytesOf(log);
            String text = new String(old, UTF_8);
            String gap = text.isEmpty() ? "" : text.endsWith("\n") ? "\n" : "\n\n";
            String entry = (gap + new SurveyReport(this).logEntry()).replace("\n", new Lines(text).separator());
            WriteGuard.forFile(log).write(log, out -> {
                out.write(old);
                out.write(entry.getBytes(UTF_8));
            });
        }
        return this;
    }

    public String report() {
        return new SurveyReport(this).page();
    }

    public boolean hasFaults() {
        return count(Status.NOT_FOUND) + formatIssues() > 0;
    }

    /** A passing failure of a service is not among these: it never decides an exit code. */
    public boolean leftUnchecked() {
        return count(Status.NOT_CHECKED) > 0 || !unread.isEmpty();
    }

    boolean has(Identifier identifier, Status status) {
        return statuses.get(identifier) == status;
    }

    int identifiers() {
        return statuses.size();
    }

    int count(Status status) {
        return Collections.frequency(statuses.values(), status);
    }

    int formatIssues() {
        return notes.stream().mapToInt(note -> note.formatIssues().size()).sum();
    }
}
