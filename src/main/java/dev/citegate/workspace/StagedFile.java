package dev.citegate.workspace;

import dev.citegate.text.InputException;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.Objects;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A file on its way: written beside its target, then renamed over it. */
final class StagedFile {
    /** With the id of the process that writes it, if any. */
    private static final Pattern TEMPORARY = Pattern.compile("\\.citegate-(?:(\\d{1,18})\\.)?[0-9a-f-]{36}\\.tmp");

    private final Path requested;
    private final Path target;
    private final Path temporary;
    private boolean canReplace = true;

    StagedFile(Path requested, Path target) {
        this.requested = requested;
        this.target = target;
        this.temporary =
                target.resolveSibling(".citegate-" + ProcessHandle.current().pid() + "." + UUID.randomUUID() + ".tmp");
    }

    /** Deletes the temporary files of processes that have ended. */
    static void clearLeftovers(Path folder) {
        for (File file : Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
            Matcher name = TEMPORARY.matcher(file.getName());
            if (name.matches()
                    && (name.group(1) == null
                            || ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty())) {
                file.delete();
            }
        }
    }

    void fill(WriteGuard.Content content) {
        try (OutputStream out = Files.newOutputStream(temporary, StandardOpenOption.CREATE_NEW)) {
            PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
            if (old != null && Files.exists(target)) {
                canReplace = takesOver(old.readAttributes());
            }
            content.writeTo(out);
        } catch (IOException e) {
            throw InputException.of(requested, e);
        }
    }

    void publish() {
        try {
            if (canReplace) {
                Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
            } else {
                Files.write(target, Files.readAllBytes(temporary));
            }
        } catch (IOException e) {
            throw InputException.of(requested, e);
        }
    }

    void discard() {
        temporary.toFile().delete();
    }

    /** Only an administrator can give a file away. Anyone else must write into a colleague's file to keep it theirs. */
    private boolean takesOver(PosixFileAttributes old) throws IOException {
        PosixFileAttributeView own = Files.getFileAttributeView(temporary, PosixFileAttributeView.class);
        own.setPermissions(old.permissions());
        try {
            own.setGroup(old.group());
            own.setOwner(old.owner());
            return true;
        } catch (FileSystemException notPermitted) {
            return false;
        }
    }
}
