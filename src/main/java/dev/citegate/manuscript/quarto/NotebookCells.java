package dev.citegate.manuscript.quarto;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.citegate.manuscript.Contents;
import dev.citegate.text.Edit;
import dev.citegate.text.Intent;
import dev.citegate.text.Span;
import dev.citegate.text.Trees;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The Markdown of a Jupyter notebook, and where each of its characters stands in the notebook's JSON. */
public final class NotebookCells {
    private final String source;
    private final StringBuilder markdown = new StringBuilder();
    private final IntStream.Builder starts = IntStream.builder();
    private final IntStream.Builder ends = IntStream.builder();

    private NotebookCells(String source) {
        this.source = source;
    }

    /** Reads the Markdown cells, and a raw one of metadata, of the notebook that fills a span of a source. */
    public static NotebookCells of(String name, String source, Span notebook) {
        NotebookCells cells = new NotebookCells(source);
        int start = notebook.start() + (source.startsWith("\uFEFF", notebook.start()) ? 1 : 0);
        try (JsonParser json = new JsonFactory().createParser(source.substring(start, notebook.end()))) {
            cells.read(json, start);
        } catch (IOException e) {
            throw Trees.fault(Path.of(name), "JSON", e);
        }
        return cells;
    }

    public String markdown() {
        return markdown.toString();
    }

    /** Adds what was read from {@link #markdown()} to a manuscript's contents, at its places in the notebook. */
    public void addTo(Contents manuscript, Contents read) {
        int[] from = starts.build().toArray();
        int[] to = ends.build().toArray();
        manuscript.addAll(
                read,
                span -> span.isEmpty()
                        ? Span.at(span.start() == 0 ? from[0] : to[span.start() - 1])
                        : new Span(from[span.start()], to[span.end() - 1]));
    }

    /** An edit as JSON writes it; none unless it is plain, and stays within one line of a cell. */
    public static Optional<Edit> spell(String source, Edit edit) {
        boolean simple = edit.intent() instanceof Intent.Replace
                && edit.origin().equals(edit.span())
                && edit.replacement().chars().noneMatch(c -> c < ' ' || c == '\\')
                && !edit.span().of(source).replace("\\\"", "").matches("(?s).*(?:\"|\\\\n).*");
        return Optional.of(Edit.replace(edit.span(), edit.replacement().replace("\"", "\\\"")))
                .filter(spelt -> simple);
    }

    private void read(JsonParser json, int offset) throws IOException {
        String type = "";
        List<Integer> strings = new ArrayList<>();
        for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
            int depth = json.getParsingContext().getNestingDepth();
            if (token == JsonToken.VALUE_STRING && depth <= 4) {
                String field = depth == 4 && json.getParsingContext().inArray()
                        ? json.getParsingContext().getParent().getCurrentName()
                        : depth == 3 ? json.currentName() : "";
                if ("cell_type".equals(field)) {
                    type = json.getText();
                } else if ("source".equals(field)) {
                    strings.add(offset + (int) json.currentTokenLocation().getCharOffset() + 1);
                }
            } else if (token == JsonToken.END_OBJECT && depth == 2) {
                boolean metadata = type.equals("raw") && !strings.isEmpty() && source.startsWith("---", strings.get(0));
                if ((type.equals("markdown") || metadata) && !strings.isEmpty()) {
                    cell(strings);
                }
                type = "";
                strings.clear();
            }
        }
    }

    private void cell(List<Integer> strings) {
        int at = 0;
        for (int start : strings) {
            at = start;
            while (source.charAt(at) != '"') {
                at = character(at);
            }
        }
        add('\n', at, at);
        add('\n', at, at);
    }

    private int character(int at) {
        if (source.charAt(at) != '\\') {
            return add(source.charAt(at), at, at + 1);
        }
        char sign = source.charAt(at + 1);
        if (sign == 'u') {
            return add((char) Integer.parseInt(source, at + 2, at + 6, 16), at, at + 6);
        }
        int known = "nrtbf".indexOf(sign);
        return add(known < 0 ? sign : "\n\r\t\b\f".charAt(known), at, at + 2);
    }

    private int add(char c, int from, int to) {
        markdown.append(c);
        starts.add(from);
        ends.add(to);
        return to;
    }
}
