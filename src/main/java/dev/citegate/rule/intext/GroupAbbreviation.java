package dev.citegate.rule.intext;

import dev.citegate.citation.Pointer;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.FormatRule;
import dev.citegate.text.Folding;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A group's abbreviation is used before it is introduced, introduced twice, or not used after that. */
final class GroupAbbreviation implements FormatRule {
    private static final String ARTICLE = "the ";

    @Override
    public List<Finding> check(Draft draft) {
        List<Finding> findings = new ArrayList<>();
        Set<String> introduced = new HashSet<>();
        Map<String, String> byGroup = new HashMap<>();
        for (Cited cited :
                Cited.all(draft).filter(GroupAbbreviation::isInRunningText).toList()) {
            Pointer.AuthorDate pointer = cited.authorDate().orElseThrow();
            String abbreviation =
                    pointer.abbreviation().map(cited.site().passage()::text).orElse("");
            String group = Folding.key(bareName(cited));
            if (!abbreviation.isEmpty()) {
                byGroup.put(group, abbreviation);
                if (!introduced.add(abbreviation)) {
                    findings.add(introducedAgain(cited, pointer, abbreviation));
                }
            } else if (isAbbreviation(bareName(cited))) {
                groupOf(cited)
                        .filter(full -> introduced.add(bareName(cited)) && !isExplainedBefore(cited))
                        .ifPresent(full -> findings.add(usedTooEarly(cited, pointer, full)));
            } else if (byGroup.containsKey(group)) {
                findings.add(warning(
                                pointer.authors().span(),
                                "“" + bareName(cited)
                                        + "” is named in full after its abbreviation has been introduced.")
                        .suggesting("Cite the group as “" + byGroup.get(group) + "”, or introduce no abbreviation."));
            }
        }
        return findings;
    }

    /** An abstract or a table must stand on its own, so it may introduce an abbreviation anew. */
    private static boolean isInRunningText(Cited cited) {
        return cited.form().abbreviatesGroups() && cited.ownAuthors().isPresent() && !cited.standsAlone();
    }

    /** "The WHO" is "WHO". */
    private static String bareName(Cited cited) {
        String name = cited.writtenNames();
        return name.regionMatches(true, 0, ARTICLE, 0, ARTICLE.length()) ? name.substring(ARTICLE.length()) : name;
    }

    private static boolean isAbbreviation(String name) {
        return name.length() > 1 && name.chars().allMatch(c -> c >= 'A' && c <= 'Z');
    }

    /** The full name that the entry gives, unless the entry itself goes by the abbreviation. */
    private static Optional<String> groupOf(Cited cited) {
        return cited.exactEntry()
                .map(Cited::creators)
                .filter(names -> names.size() == 1)
                .map(names -> names.get(0).family())
                .filter(group -> !Folding.key(group).startsWith(Folding.key(bareName(cited)))
                        && !group.contains(bareName(cited)));
    }

    /** Whether the prose has it in brackets earlier, as in "the World Health Organization (WHO)". */
    private static boolean isExplainedBefore(Cited cited) {
        String source = cited.site().draft().source();
        String abbreviation = bareName(cited);
        int limit = cited.site().citation().span().start();
        for (int at = source.indexOf(abbreviation, 1);
                at >= 0 && at < limit;
                at = source.indexOf(abbreviation, at + 1)) {
            if ("([（〔".indexOf(source.charAt(at - 1)) >= 0
                    || ")]）〕".indexOf(source.charAt(at + abbreviation.length())) >= 0) {
                return true;
            }
        }
        StyledCitation site = cited.site();
        // "World Health Organization (WHO, 2024)" introduces it too.
        int end = site.back(site.shown(site.citation().span()).start(), "");
        return groupOf(cited)
                .filter(group -> site.text().regionMatches(true, end - group.length(), group, 0, group.length()))
                .isPresent();
    }

    private Finding usedTooEarly(Cited cited, Pointer.AuthorDate pointer, String group) {
        String abbreviation = bareName(cited);
        Span names = pointer.authors().span();
        Finding finding = warning(names, "“" + abbreviation + "” is cited before it has been introduced.");
        if (cited.isNarrative()) {
            return finding.suggesting("Write “" + group + " (" + abbreviation + ", "
                    + pointer.date().label() + ")” here.");
        }
        String full = Folding.hasHan(group) ? group + "〔" + abbreviation + "〕" : group + " [" + abbreviation + "]";
        return cited.site()
                .retyped(
                        finding,
                        cited.site().shown(names),
                        full,
                        cited.basis("a group is named in full, with its abbreviation, at its first citation"));
    }

    private Finding introducedAgain(Cited cited, Pointer.AuthorDate pointer, String abbreviation) {
        StyledCitation site = cited.site();
        Finding finding =
                warning(cited.cite().span(), "The abbreviation “" + abbreviation + "” has been introduced already.");
        if (cited.isNarrative() || cited.exactEntry().isEmpty()) {
            return finding.suggesting("Cite the group as “" + abbreviation + "” from its second citation on.");
        }
        Span full = new Span(site.shown(pointer.authors().span()).start(), YearSeparator.endOfNames(cited, pointer));
        return site.retyped(finding, full, abbreviation, cited.basis("a group's abbreviation is introduced once"));
    }
}
