package dev.citegate.manuscript.quarto;

import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Contents;
import dev.citegate.manuscript.FileMap;
import dev.citegate.manuscript.Lock;
import dev.citegate.manuscript.PassageWriter;
import dev.citegate.manuscript.RawBlock;
import dev.citegate.text.Span;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The settings that pandoc prints as text, citations and all: a title, an abstract, the caption of a chunk of code. */
public final class CitingSettings {
    private static final Pattern FIELD =
            Pattern.compile("(?m)^(?:title|subtitle|abstract|description|thanks):(.*+(?:\\R++\\h.*+){0,200}+)");
    private static final Pattern CAPTION = Pattern.compile(
            "(?m)^(?:#\\| *+(?:fig|tbl|lst)[-.](?:sub)?cap:|```\\{r.*?fig\\.cap *+=)(.*+(?:\\R#\\|  .*+){0,50}+)");
    private static final Pattern CITATION =
            Pattern.compile("\\[[^\\[\\]@]{0,80}+@[^\\[\\]]{1,400}+]|(?<=[\\s\"'(])@\\w[\\w:./-]*+");

    private CitingSettings() {}

    /** Adds their citations alone, and locks them, since an edit could break the quoting around them. */
    public static void addTo(Contents contents, FileMap files) {
        String source = files.source();
        Stream.concat(files.spans(FileMap.Role.TEXT).stream().limit(1), files.spans(FileMap.Role.HIDDEN).stream())
                .forEach(piece -> YamlBlocks.in(piece.of(source)).stream()
                        .filter(block -> block.start() <= 1)
                        .forEach(block -> add(contents, source, FIELD, block.shifted(piece.start()))));
        files.spans(FileMap.Role.TEXT).forEach(piece -> add(contents, source, CAPTION, piece));
    }

    private static void add(Contents contents, String source, Pattern setting, Span within) {
        Matcher value = setting.matcher(source).region(within.start(), within.end());
        while (value.find()) {
            Matcher cited = CITATION.matcher(source).region(value.start(1), value.end(1));
            while (cited.find()) {
                Span span = new Span(cited.start(), cited.end());
                PassageWriter text = new PassageWriter(source);
                text.verbatim(span.start(), span.end(), 0);
                contents.blocks.add(new RawBlock(Block.Kind.PARAGRAPH, span, text.build(), 0, ""));
                contents.locks.add(new Lock(span, Lock.Kind.METADATA));
            }
        }
    }
}
