package dev.citegate.catalog.library;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.catalog.Provider;
import dev.citegate.text.InputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** The text of a file of records, without its byte-order mark and with plain spaces. */
record LibraryFile(Path path, String text) {

    static LibraryFile read(Path path) {
        return of(path, bytesOf(path));
    }

    static byte[] bytesOf(Path path) {
        try {
            return Files.readAllBytes(path);
        } catch (IOException e) {
            throw InputException.of(path, e);
        }
    }

    static LibraryFile of(Path path, byte[] bytes) {
        try {
            String saved = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
            String text = (saved.indexOf('\n') < 0 ? saved.replace('\r', '\n') : saved).replace('\u00A0', ' ');
            return new LibraryFile(path, text.startsWith("\uFEFF") ? text.substring(1) : text);
        } catch (IOException e) {
            throw InputException.of(path, e);
        }
    }

    List<Item> items(Provider provider) {

        if (hasExtension(".yaml") || hasExtension(".yml")) {
            return YamlItems.of(this);
        }
        if (RisItems.recognises(text)) {
            return RisItems.of(text, provider);
        }
        List<Item> items = BibItems.of(this, provider);
        if (items.isEmpty() && !text.isBlank() && !hasExtension(".bib")) {
            throw new InputException(path + ": not a CSL-JSON, BibTeX or RIS library");
        }
        return items;
    }

    boolean hasExtension(String extension) {
        return path.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }

    InputException faultAt(int offset, String cause) {
        long line = text.chars().limit(offset).filter(c -> c == '\n').count() + 1;
        return new InputException(path + ": line " + line + ": " + cause);
    }
}
