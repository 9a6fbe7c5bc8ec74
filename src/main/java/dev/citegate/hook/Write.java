package dev.citegate.hook;

import dev.citegate.text.InputException;
import dev.citegate.workspace.ConfigFile;
import dev.citegate.workspace.Inputs;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** One write to one file: made already, or proposed by a coding agent. The file is read only when its text is asked for. */
public final class Write {
    /** Old text for new, once or everywhere. */
    record Replacement(String old, String text, boolean everywhere) {
        /** Agents match the old text loosely. Where it is not found as given, the new text is still checked. */
        String in(String file) {
            int at = old.isEmpty() ? -1 : file.indexOf(old);
            if (at < 0) {
                return file.isEmpty() ? text : file + "\n\n" + text;
            }
            return everywhere
                    ? file.replace(old, text)
                    : file.substring(0, at) + text + file.substring(at + old.length());
        }
    }

    /**
     * The file's text once written.
     *
     * @param untouched the lines that a proposed edit found there, for which it is not to blame
     */
    record Text(String content, Set<String> untouched) {}

    private final Path file;
    private final boolean cell;
    private final Function<Charset, Text> text;

    private Write(Path file, boolean cell, Function<Charset, Text> text) {
        this.file = file.toAbsolutePath().normalize();
        this.cell = cell;
        this.text = text;
    }

    /** A file as it is on disk. */
    public static Write of(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new InputException(file + (Files.exists(file) ? ": not a file" : ": no such file"));
        }
        return made(file);
    }

    static Write made(Path file) {
        return new Write(file, false, encoding -> new Text(onDisk(file, encoding), Set.of()));
    }

    static Write whole(Path file, String content) {
        return new Write(file, false, encoding -> new Text(content, Set.of()));
    }

    /** One Markdown cell of a notebook, which is checked on its own. */
    static Write cell(Path notebook, String content, String before) {
        return new Write(
                notebook, true, encoding -> new Text(content, before.lines().collect(Collectors.toSet())));
    }

    /** Edits of a file, whose result may go to another. */
    static Write edited(Path from, Path to, List<Replacement> edits) {
        return new Write(to, false, encoding -> {
            String before = Files.exists(from) ? onDisk(from, encoding).replace("\r\n", "\n") : "";
            String after = before;
            for (Replacement edit : edits) {
                after = edit.in(after);
            }
            return new Text(after, before.lines().collect(Collectors.toSet()));
        });
    }

    Path file() {
        return file;
    }

    /** A name whose ending tells how to read the text. */
    Path readAs() {
        return cell ? Path.of(file + ".md") : file;
    }

    Text text(Charset encoding) {
        return text.apply(encoding);
    }

    /** A binary file, such as a picture among the documentation, has no text. */
    private static String onDisk(Path file, Charset encoding) {
        byte[] bytes = Inputs.bytesOf(file);
        try {
            return encoding.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException e) {
            if (CorpusProject.isMarkdown(file)) {
                throw new InputException(
                        file + ": not " + encoding + " text; name its encoding in " + ConfigFile.NAME, e);
            }
            return "";
        }
    }
}
