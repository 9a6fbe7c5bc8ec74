package dev.citegate.style;

import dev.citegate.citation.Family;
import dev.citegate.csl.CslItem;
import dev.citegate.csl.CslSheet;
import dev.citegate.csl.CslSheets;
import dev.citegate.csl.Rendering;
import dev.citegate.csl.SheetCatalog;
import dev.citegate.csl.SheetTraits;
import dev.citegate.text.InputException;
import dev.citegate.work.Name;
import dev.citegate.work.Work;
import dev.citegate.work.WorkDate;
import dev.citegate.work.WorkType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.Strings;

/** Makes a profile of any CSL sheet, by having it cite sample works and reading the traits off the result. */
final class SheetProfiles {
    private static final int SUGGESTIONS = 3;
    private static final int MOST_NAMES = 12;
    private static final String YEAR = "1987";
    private static final Pattern PAGE_LABEL = Pattern.compile("(\\P{L}*+)(.*)");

    private final CslSheet sheet;
    private final SheetTraits.Frame frame;

    private SheetProfiles(CslSheet sheet) {
        this.sheet = sheet;
        this.frame = sheet.traits().frame();
    }

    /** The profile of a CSL file, of a CSL id, or of the journal with this title. */
    static Optional<Profile> find(String name) {
        return (CslSheets.isFile(name) ? Optional.of(name) : SheetCatalog.idOf(name)).map(id -> of(id, ""));
    }

    static Profile of(String sheet, String locale) {
        return new SheetProfiles(CslSheets.of(sheet, locale)).profile(sheet, locale);
    }

    static InputException unknown(String name) {
        String nearest = SheetCatalog.nearest(name, Profiles.ids()).stream()
                .limit(SUGGESTIONS)
                .collect(Collectors.joining(", "));
        return new InputException("unknown style \"" + name + "\"; "
                + (nearest.isEmpty()
                        ? "use one of " + String.join(", ", Profiles.ids()) + ","
                        : "did you mean " + nearest + "?")
                + (nearest.isEmpty() ? " or find" : " Or find") + " a journal's with `citegate styles WORDS`");
    }

    private Profile profile(String id, String locale) {
        SheetTraits stated = sheet.traits();
        Map<String, Object> citations = new HashMap<>(stated.family() == Family.NUMERIC ? numbers() : names());
        citations.put("between-works", frame.delimiter());
        String heading = stated.family() == Family.NOTES ? "Bibliography" : "References";
        Map<String, Object> traits = new HashMap<>();
        traits.put("title", sheet.title());
        traits.put("family", stated.family().id());
        traits.put("sheet", id);
        traits.put("locale", locale);
        traits.put("entries", "by-sheet");
        traits.put("citations", citations);
        traits.put("order", Map.of("by-sheet", stated.sortsList()));
        traits.put("list", Map.of("headings", List.of(heading), "doi", Map.of("expected", printsDoi())));
        if (sheet.locale().matches("(?:zh|ja|ko)-.*")) {
            traits.put("latitude", List.of("language-of-work"));
        }
        return Profiles.derive(id, traits);
    }

    private Map<String, Object> numbers() {
        String placing = switch (frame.open() + cite(1, "", true) + frame.close()) {
            case "[1]" -> frame.open().isEmpty() ? "own-brackets" : "shared-brackets";
            case "1" -> frame.superscript() ? "raised" : "any";
            default -> "any";
        };
        boolean ranges = frame.collapses() && !placing.equals("own-brackets");
        return Map.of("numbers", Map.of("placing", placing, "ranges", ranges), "pages", Map.of("settled", false));
    }

    private Map<String, Object> names() {
        Map<String, Object> traits = new HashMap<>();
        int etAlFrom = etAlFrom(true);
        traits.put("et-al-from", Math.min(etAlFrom, etAlFrom(false)));
        traits.put("first-et-al-from", etAlFrom);
        // The rules shorten to one name, so they leave alone a style that keeps more.
        traits.put("all-names", Strings.CI.contains(cite(MOST_NAMES, "", true), surname(1)) ? "anywhere" : "in-prose");
        traits.put("joiners", joiners(etAlFrom));
        if (!frame.open().isBlank()
                && !frame.close().isBlank()
                && sheet.traits().family() != Family.NOTES) {
            traits.put(
                    "brackets",
                    Map.of("open", frame.open().strip(), "close", frame.close().strip()));
        }
        between(cite(1, "", true), surname(0), YEAR).ifPresent(joint -> {
            traits.put("before-year", joint);
            traits.put("before-undated", joint);
        });
        traits.put("pages", pages());
        return traits;
    }

    private int etAlFrom(boolean first) {
        return IntStream.rangeClosed(2, MOST_NAMES)
                .filter(count -> !Strings.CI.contains(cite(count, "", first), surname(count - 1)))
                .findFirst()
                .orElse(MOST_NAMES + 1);
    }

    private Map<String, Object> joiners(int etAlFrom) {
        Map<String, Object> joiners = new HashMap<>();
        between(cite(2, "", true), surname(0), surname(1)).ifPresent(and -> {
            joiners.put("parenthetical", and);
            joiners.put("narrative", and.chars().anyMatch(Character::isLetter) ? and : " " + sheet.term("and") + " ");
        });
        if (etAlFrom > 3) {
            String three = cite(3, "", true);
            between(three, surname(0), surname(1)).ifPresent(series -> joiners.put("series", series));
            between(three, surname(1), surname(2))
                    .ifPresent(last -> joiners.put("serial-comma", last.startsWith(", ") && last.length() > 2));
        }
        joiners.put(
                "et-al",
                (cite(MOST_NAMES, "", false).contains(surname(0) + ", " + sheet.term("et-al")) ? ", " : " ")
                        + sheet.term("et-al"));
        return joiners;
    }

    private Map<String, Object> pages() {
        String last = sheet.traits().family() == Family.AUTHOR_DATE ? YEAR : surname(0);
        Matcher one =
                PAGE_LABEL.matcher(between(cite(1, "45", true), last, "45").orElse(""));
        Matcher many =
                PAGE_LABEL.matcher(between(cite(1, "45-67", true), last, "45").orElse(""));
        return sheet.traits().family() != Family.NOTES
                        && one.matches()
                        && many.matches()
                        && !one.group().isEmpty()
                ? Map.of("before", one.group(1), "one", one.group(2), "many", many.group(2))
                : Map.of("settled", false);
    }

    private boolean printsDoi() {
        Work article =
                sample(1).toBuilder().volume("7").pages("1-9").doi("10.5555/q").build();
        return sheet.traits().hasList()
                && sheet.entry(CslItem.of(article)).text().text().contains(article.doi());
    }

    private String cite(int authors, String pages, boolean first) {
        Rendering cite = sheet.cite(CslItem.of(sample(authors)), pages, first);
        return cite.text().text().replace('\u00A0', ' ').replace('\u202F', ' ');
    }

    /** What stands between two words of a sample, if that is no more than a joint. */
    private static Optional<String> between(String text, String first, String second) {
        Matcher joint =
                Pattern.compile("(?i)" + first + "([^Q(\\[]{1,8}?)" + second).matcher(text);
        return joint.find() ? Optional.of(joint.group(1)) : Optional.empty();
    }

    private static Work sample(int authors) {
        return Work.builder()
                .type(WorkType.ARTICLE)
                .authors(IntStream.range(0, authors)
                        .mapToObj(i -> Name.person(surname(i), "Q."))
                        .toList())
                .issued(WorkDate.of(Integer.parseInt(YEAR)))
                .title("Qtitle")
                .container("Qjournal")
                .build();
    }

    private static String surname(int index) {
        return "Qq" + (char) ('a' + index);
    }
}
