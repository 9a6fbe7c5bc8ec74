package dev.citegate.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.audit.OwnAuthors;
import dev.citegate.audit.RecordRequirements;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.formats.Manuscripts;
import dev.citegate.rule.PaperType;
import dev.citegate.style.Profile;
import dev.citegate.style.Profiles;
import dev.citegate.text.Folding;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The fields of the Paper Configuration Record that bear on citations, as written. An absent one is empty.
 *
 * @param coAuthors may hold names, a count, "single-author" or a placeholder
 */
public record PaperRecord(
        String citationFormat,
        String type,
        String language,
        String coAuthors,
        String verification,
        String retractions) {
    public static final PaperRecord NONE = new PaperRecord("", "", "", "", "", "");

    private static final Map<PaperType, List<String>> TYPES = Map.of(
            PaperType.IMRAD, List.of("imrad", "empirical"),
            PaperType.LITERATURE_REVIEW, List.of("review", "回顧", "综述"),
            PaperType.THEORETICAL, List.of("theoretical", "conceptual", "理論", "理论"),
            PaperType.CASE_STUDY, List.of("case", "個案", "案例"),
            PaperType.POLICY_BRIEF, List.of("policy", "政策"),
            PaperType.CONFERENCE, List.of("conference", "研討會", "会议"));

    private static final Pattern YAML_LAYOUT = Pattern.compile("(?m)^(?:---|[ \\t]++)|(?<!\\S)#.*");
    private static final Pattern CHINESE =
            Pattern.compile("^(?:zh\\b|(?:traditional |simplified )?chinese|[繁简簡正]?[體体]?中文)");

    /** A row that still offers both words, as the template's "strict / advisory" does, has chosen neither. */
    private static final Pattern STRICT = Pattern.compile("(?i)\\W*?(?:strict\\b|[嚴严]格)(?!\\s*+(?:[/|]|or ))");

    private static final Pattern ADVISORY =
            Pattern.compile("(?i)\\W*?(?:advisory|mark.only)\\b(?![^/|;.]*?(?:[/|]|\\bor)\\s*+strict)");

    public static PaperRecord read(Path file) {
        byte[] bytes = Inputs.bytesOf(file);
        // Without its indents and comments, YAML is one more list of "Label: value" lines.
        Manuscript text = file.toString().matches("(?i).*\\.ya?ml")
                ? Manuscripts.markdown(
                        YAML_LAYOUT.matcher(new String(bytes, UTF_8)).replaceAll(""))
                : Manuscripts.read(file.toString(), bytes, UTF_8);
        // Values are often set as code, which a manuscript hides.
        RecordFields fields = RecordFields.of(
                text.source().contains("`")
                        ? Manuscripts.markdown(text.source().replaceAll("(?<!`)`(?!`)", ""))
                        : text);
        return new PaperRecord(
                fields.first("citation format", "citation style", "reference style", "引用格式", "引文格式"),
                fields.first("paper type", "article type", "論文類型", "论文类型"),
                fields.first("body language", "language", "正文語言", "正文语言", "語言", "语言"),
                fields.first("co-authors", "authors", "author", "共同作者", "合著者", "作者"),
                fields.first("citation verification", "引用驗證", "引用验证"),
                fields.first("retraction policy", "撤稿政策"));
    }

    boolean isEmpty() {
        return equals(NONE);
    }

    /** What the record tells the audit. */
    public RecordRequirements brief() {
        return new RecordRequirements(
                citationFormat,
                styles(),
                paperType(),
                OwnAuthors.names(coAuthors),
                STRICT.matcher(verification).lookingAt(),
                ADVISORY.matcher(retractions).lookingAt());
    }

    /** The styles that the citation format may mean, the likelier first: "Chicago 17th" does not say which. */
    private List<Profile> styles() {
        boolean chinese = CHINESE.matcher(language.toLowerCase(Locale.ROOT)).find();
        return Profiles.meantBy(citationFormat).stream()
                .map(profile -> chinese ? profile.in(Profile.Script.HAN) : profile)
                .distinct()
                .toList();
    }

    /** The value comes first in a field; a remark after it may name others. */
    private Optional<PaperType> paperType() {
        String text = Folding.words(type);
        return TYPES.entrySet().stream()
                .flatMap(kind -> kind.getValue().stream().map(word -> Map.entry(text.indexOf(word), kind.getKey())))
                .filter(named -> named.getKey() >= 0)
                .min(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue);
    }
}
