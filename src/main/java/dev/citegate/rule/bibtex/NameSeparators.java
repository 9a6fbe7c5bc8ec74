package dev.citegate.rule.bibtex;

import dev.citegate.manuscript.bibtex.BibNames;
import dev.citegate.manuscript.bibtex.LatexText;
import dev.citegate.rule.Finding;
import dev.citegate.work.Names;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** BibTeX parts names at "and" alone, so names that are parted otherwise are printed as one. */
final class NameSeparators implements FieldRule {
    static final Set<String> FIELDS = Set.of("author", "editor", "translator");

    private static final Pattern OTHER_SIGN = Pattern.compile("(?<!\\\\);|\\s\\\\?&\\s|[，、；]");
    private static final Pattern INITIALS_FIRST = Pattern.compile("(?:\\p{Lu}\\.[ -]?){1,4}+\\p{Lu}\\p{Ll}.*");
    private static final Pattern MIDDLE_INITIAL =
            Pattern.compile("\\p{Lu}\\p{Ll}++ (?:\\p{Lu}\\. ?){1,3}+\\p{Lu}\\p{Ll}++");
    private static final Pattern FULL_NAME = Pattern.compile("\\p{Lu}.* \\p{Lu}[^ .]++");
    private static final Pattern ET_AL = Pattern.compile("[ ,]et\\.?[ ~]al\\.?$");
    private static final Pattern INITIALS_LAST = Pattern.compile("\\p{Lu}\\p{Ll}\\S*+ (?:\\p{Lu}\\.?){1,3}");

    @Override
    public String id() {
        return "author-separators";
    }

    @Override
    public Set<String> fields() {
        return FIELDS;
    }

    @Override
    public Optional<Finding> check(Value value) {
        List<String> names = BibNames.split(value.latex());
        boolean uninverted =
                names.stream().filter(name -> BibNames.parts(name).size() > 1).count() == 1 && names.size() > 1;
        for (String name : names) {
            if (holdsSeveral(name, uninverted) && !UnbracedGroup.isGroup(name)) {
                return Optional.of(
                        error(value.span(), readAsOne(name) + ", because only “and” parts names.")
                                .suggesting(
                                        "Write “and” between all the names, and a comma only within one: Ito, Kei and Park, Jun."));
            }
            if (name.contains("et") && ET_AL.matcher(name).find()) {
                return Optional.of(warning(value.span(), readAsOne(name) + ", and may abbreviate “et al.” with it.")
                        .suggesting("List all the names, or end them with “and others”."));
            }
        }
        return names.size() == 1 && areTwoFullNames(BibNames.parts(names.get(0)))
                ? Optional.of(note(value.span(), readAsOne(names.get(0)) + ", with the surname before the comma.")
                        .suggesting("If they are two people, write “and” in place of the comma."))
                : Optional.empty();
    }

    private static String readAsOne(String name) {
        return "BibTeX reads “" + StringUtils.abbreviate(LatexText.plain(name), "…", 80) + "” as one name";
    }

    /** Whether the field is in such a state that its signs may be separators. */
    static boolean hasOtherSign(String names) {
        return StringUtils.containsAny(names, ";&，、；")
                && OTHER_SIGN.matcher(LatexText.outsideBraces(names)).find();
    }

    /** "García Márquez, Gabriel José" is one person, so a single comma needs a further sign. */
    private static boolean holdsSeveral(String name, boolean othersUninverted) {
        List<String> parts = BibNames.parts(name).stream()
                .map(LatexText::plain)
                .filter(part -> !part.isEmpty())
                .toList();
        if (BibNames.isLabelled(name) || hasOtherSign(name)) {
            return !BibNames.isLabelled(name);
        }
        if (parts.size() == 2) {
            return parts.stream().allMatch(INITIALS_FIRST.asMatchPredicate())
                    || parts.stream().allMatch(INITIALS_LAST.asMatchPredicate())
                    || (areTwoFullNames(parts)
                            && (othersUninverted
                                    || MIDDLE_INITIAL.matcher(parts.get(0)).matches()));
        }
        return parts.size() > 3 || (parts.size() == 3 && parts.stream().noneMatch(NameSeparators::isSuffix));
    }

    private static boolean areTwoFullNames(List<String> parts) {
        return parts.size() == 2 && parts.stream().allMatch(NameSeparators::isFullName);
    }

    private static boolean isFullName(String part) {
        return FULL_NAME.matcher(part).matches() && !Names.isParticle(StringUtils.substringBefore(part, ' '));
    }

    private static boolean isSuffix(String part) {
        return Names.isSuffix(part) || part.length() <= 4 || part.equalsIgnoreCase("junior");
    }
}
