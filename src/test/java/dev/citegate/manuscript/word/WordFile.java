package dev.citegate.manuscript.word;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.formats.Manuscripts;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.text.StringEscapeUtils;

/** Makes a Word file for a test, from XML or from a draft in Markdown. */
public final class WordFile {
    static final String MAIN = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";
    private static final String RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    private static final String NAMESPACES = " xmlns:w='" + MAIN + "' xmlns:r='" + RELATIONS + "'"
            + " xmlns:mc='http://schemas.openxmlformats.org/markup-compatibility/2006'"
            + " xmlns:v='urn:schemas-microsoft-com:vml'";

    private final Map<String, byte[]> parts = new LinkedHashMap<>();
    private final StringBuilder relations = new StringBuilder();
    private final StringBuilder types = new StringBuilder();

    private WordFile() {}

    public static WordFile of(String... body) {
        return new WordFile().part("document", "<w:body>" + String.join("", body) + "<w:sectPr/></w:body>");
    }

    /** As Word leaves a draft that was much edited: cut into runs anywhere. */
    public static WordFile from(String markdown, long seed) {
        Manuscript draft = Manuscripts.markdown(markdown);
        Random random = new Random(seed);
        List<String> labels =
                draft.notes().stream().map(note -> "[^" + note.label() + "]").toList();
        StringBuilder body = new StringBuilder();
        StringBuilder notes = new StringBuilder();
        for (Block block : draft.blocks()) {
            String runs = runs(block.passage(), draft.source(), labels, random);
            switch (block.kind()) {
                case HEADING -> body.append(p("<w:outlineLvl w:val='" + (block.level() - 1) + "'/>", runs));
                case NOTE -> notes.append(note("footnote", labels.indexOf("[^" + block.label() + "]") + 1, runs));
                default ->
                    body.append(p(
                            "<w:jc w:val='" + (random.nextBoolean() ? "left" : "both") + "'/>",
                            (block.label().length() > 1 ? r(block.label() + " ") : "") + runs));
            }
        }
        WordFile file = of(body.toString());
        return notes.isEmpty() ? file : file.part("footnotes", notes.toString());
    }

    public static String p(String text) {
        return p("", r(text));
    }

    public static String p(String properties, String... runs) {
        return "<w:p><w:pPr>" + properties + "</w:pPr>" + String.join("", runs) + "</w:p>";
    }

    public static String heading(String text) {
        return p("<w:outlineLvl w:val='0'/>", r(text));
    }

    /** An entry that is laid out as APA wants, with its title in italics. */
    public static String book(String opening, String title) {
        return p("<w:spacing w:line='480'/><w:ind w:left='720' w:hanging='720'/>", bookRuns(opening, title));
    }

    static String bookRuns(String opening, String title) {
        return r(opening + " ") + r("<w:i/>", title) + r(". Harbor Press.");
    }

    public static String r(String text) {
        return r("", text);
    }

    static String r(String properties, String text) {
        return "<w:r><w:rPr>" + properties + "</w:rPr><w:t xml:space='preserve'>" + StringEscapeUtils.escapeXml10(text)
                + "</w:t></w:r>";
    }

    static String field(String code, String... result) {
        return fieldStart(code) + String.join("", result) + fieldMark("end");
    }

    static String fieldStart(String code) {
        return fieldMark("begin") + "<w:r><w:instrText xml:space='preserve'> " + StringEscapeUtils.escapeXml10(code)
                + " </w:instrText></w:r>" + fieldMark("separate");
    }

    static String fieldMark(String stage) {
        return "<w:r><w:fldChar w:fldCharType='" + stage + "'/></w:r>";
    }

    static String call(String kind, int id) {
        return "<w:r><w:" + kind + "Reference w:id='" + id + "'/></w:r>";
    }

    static String note(String kind, int id, String runs) {
        return "<w:%1$s w:id='%2$d'>%3$s</w:%1$s>".formatted(kind, id, p("", "<w:r><w:" + kind + "Ref/></w:r>", runs));
    }

    static String row(String... cells) {
        return List.of(cells).stream().collect(Collectors.joining("</w:tc><w:tc>", "<w:tr><w:tc>", "</w:tc></w:tr>"));
    }

    static String table(String... rows) {
        return "<w:tbl><w:tblPr/><w:tblGrid/>" + String.join("", rows) + "</w:tbl>";
    }

    /** Adds one of the document's own parts, such as "styles", with this in its root element. */
    public WordFile part(String kind, String content) {
        String type = kind.equals("document") ? "document.main" : kind;
        types.append("<Override PartName='/word/" + kind + ".xml' ContentType='application/vnd.openxmlformats-"
                + "officedocument.wordprocessingml." + type + "+xml'/>");
        if (!kind.equals("document")) {
            relate(kind, kind, kind + ".xml");
        }
        return with(
                "word/" + kind + ".xml",
                ("<w:" + kind + NAMESPACES + ">" + content + "</w:" + kind + ">").getBytes(UTF_8));
    }

    WordFile relate(String id, String type, String target) {
        relations.append(relation(id, type, target));
        return this;
    }

    WordFile with(String path, byte[] content) {
        parts.put(path, content);
        return this;
    }

    public byte[] bytes() {
        String list =
                "<Relationships xmlns='http://schemas.openxmlformats.org/package/2006/relationships'>%s</Relationships>";
        with(
                "_rels/.rels",
                list.formatted(relation("main", "officeDocument", "word/document.xml"))
                        .getBytes(UTF_8));
        with("word/_rels/document.xml.rels", list.formatted(relations).getBytes(UTF_8));
        with(
                "[Content_Types].xml",
                ("<Types xmlns='http://schemas.openxmlformats.org/package/2006/content-types'><Default"
                                + " Extension='rels' ContentType='application/vnd.openxmlformats-package.relationships+xml'/>"
                                + types
                                + "</Types>")
                        .getBytes(UTF_8));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    Manuscript read() {
        return Manuscripts.read("paper.docx", bytes(), UTF_8);
    }

    private static String relation(String id, String type, String target) {
        return "<Relationship Id='%s' Type='%s/%s' Target='%s'%s/>"
                .formatted(id, RELATIONS, type, target, target.contains("://") ? " TargetMode='External'" : "");
    }

    private static String runs(Passage text, String source, List<String> labels, Random random) {
        StringBuilder runs = new StringBuilder();
        for (int at = 0, end; at < text.length(); at = end) {
            end = at + 1;
            if (text.has(Mark.NOTE_CALL, at)) {
                runs.append(call("footnote", labels.indexOf(text.source(at, end).of(source)) + 1));
                continue;
            }
            while (end < text.length()
                    && face(text, end).equals(face(text, at))
                    && !text.has(Mark.NOTE_CALL, end)
                    && random.nextInt(15) > 0) {
                end++;
            }
            runs.append(r(face(text, at), text.text().substring(at, end).replace(Passage.OBJECT, 'x')));
        }
        return runs.toString();
    }

    private static String face(Passage text, int at) {
        return (text.has(Mark.BOLD, at) ? "<w:b/>" : "")
                + (text.has(Mark.ITALIC, at) ? "<w:i/>" : "")
                + "<w:sz w:val='24'/>"
                + (text.has(Mark.SUPERSCRIPT, at) ? "<w:vertAlign w:val='superscript'/>" : "");
    }
}
