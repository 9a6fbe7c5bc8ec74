package dev.citegate.catalog.library;

import dev.citegate.catalog.Provider;
import dev.citegate.work.Doi;
import dev.citegate.work.Name;
import dev.citegate.work.Names;
import dev.citegate.work.TypedDates;
import dev.citegate.work.Work;
import dev.citegate.work.WorkDate;
import dev.citegate.work.WorkType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Skims RIS: lines of a two-character tag, a hyphen and a value, from {@code TY} to {@code ER}. */
final class RisItems {
    private static final Pattern START = Pattern.compile("(?im)^[ \\t]*TY {1,2}-");
    private static final Pattern INITIAL_FIRST =
            Pattern.compile("(?!U\\. ?[SKN]\\. \\S+ )(?:-?\\p{Lu}\\. ?){1,5}+(?:\\S++ ){0,2}\\S++");
    private static final int LONGEST_PREAMBLE = 4096;

    private RisItems() {}

    static boolean recognises(String text) {
        return START.matcher(text)
                .region(0, Math.min(text.length(), LONGEST_PREAMBLE))
                .find();
    }

    static List<Item> of(String text, Provider provider) {
        List<Item> items = new ArrayList<>();
        int start = -1;
        for (int line = 0; line < text.length(); line = RisRecord.nextLine(text, line)) {
            if (RisRecord.hasTag(text, line, "TY")) {
                if (start >= 0) {
                    items.add(item(new RisRecord(text, start, line), provider));
                }
                start = line;
            }
        }
        if (start >= 0) {
            items.add(item(new RisRecord(text, start, text.length()), provider));
        }
        return items;
    }

    private static Item item(RisRecord record, Provider provider) {
        return new Item(
                List.of(record.first("ID")),
                record.first("TI", "T1", "BT"),
                record.first("AU", "A1", "ED", "A2", "A3"),
                Identifiers.of(record.first("DO"), "", ""),
                () -> Records.of(work(record), provider, record.all("J1", "J2", "JA", "JO", "C3")));
    }

    private static Work work(RisRecord record) {
        WorkType type = type(record.first("TY"));
        String title = record.first("TI", "T1", "BT");
        String within = record.first("T2", "JF", "JO", "JA", "J2", "C3");
        String last = record.first("EP");
        boolean book = type == WorkType.BOOK;
        WorkDate year = TypedDates.read(record.first("PY", "Y1"));
        WorkDate date = TypedDates.read(record.first("DA"));
        return Work.builder()
                .id(record.first("ID"))
                .type(type)
                .authors(names(record.all("AU", "A1")))
                .editors(names(book ? record.all("ED", "A2", "A3") : record.all("ED", "A2")))
                .issued(year.isAbsent() || year.year() == date.year() ? date : year)
                .title(title)
                .container(book ? "" : within.isEmpty() && type.isPart() ? record.first("BT") : within)
                .series(book ? within : record.first("T3"))
                .volume(record.first("VL"))
                .issue(record.first("IS"))
                .pages(book ? "" : record.first("SP") + (last.isEmpty() ? "" : "-" + last))
                .number(record.first("C7"))
                .edition(record.first("ET"))
                .publisher(record.first("PB"))
                .place(record.first("CY"))
                .doi(Doi.in(record.first("DO") + " " + record.first("UR")))
                .url(record.first("UR"))
                .isbn(book ? record.first("SN") : "")
                .summary(record.first("AB", "N2"))
                .build();
    }

    /** RIS inverts every person's name, so one without a comma, or with a comma at its end, is a group's. IEEE's
     * exports do not, and start with the initials.
     */
    private static List<Name> names(List<String> values) {
        return values.stream()
                .map(name -> name.endsWith(",")
                                || !(name.contains(",")
                                        || INITIAL_FIRST.matcher(name).matches())
                        ? Name.whole(StringUtils.stripEnd(name, ","))
                        : Names.parse(name))
                .toList();
    }

    private static WorkType type(String type) {
        return switch (type.toUpperCase(Locale.ROOT)) {
            case "JOUR", "EJOUR", "JFULL", "INPR", "ABST" -> WorkType.ARTICLE;
            case "MGZN" -> WorkType.MAGAZINE_ARTICLE;
            case "NEWS" -> WorkType.NEWS_ARTICLE;
            case "BOOK", "EBOOK", "EDBOOK" -> WorkType.BOOK;
            case "CHAP", "ECHAP", "ENCYC", "DICT" -> WorkType.CHAPTER;
            case "CONF", "CPAPER" -> WorkType.CONFERENCE_PAPER;
            case "THES" -> WorkType.THESIS;
            case "RPRT", "GOVDOC" -> WorkType.REPORT;
            case "ELEC", "WEB", "BLOG" -> WorkType.WEB_PAGE;
            case "DATA" -> WorkType.DATASET;
            case "COMP" -> WorkType.SOFTWARE;
            default -> WorkType.OTHER;
        };
    }
}
