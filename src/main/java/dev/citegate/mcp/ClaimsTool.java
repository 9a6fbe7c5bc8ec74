package dev.citegate.mcp;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import dev.citegate.audit.Audit;
import dev.citegate.claims.CitedSources;
import dev.citegate.rule.Draft;
import dev.citegate.text.Ids;
import dev.citegate.verify.claim.Grounding;
import dev.citegate.work.Work;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Puts claims beside their sources' words, for a model to judge the meaning. */
record ClaimsTool(Calls calls) implements AgentTool<ClaimsTool.Arguments, ClaimsTool.Answer> {
    record Arguments(
            @JsonPropertyDescription(ParameterHelp.PATH) @Nullable
            String path,

            @JsonPropertyDescription(ParameterHelp.TEXT) @Nullable
            String text,

            @JsonPropertyDescription(ParameterHelp.NAME) @Nullable
            String name,

            @JsonPropertyDescription(ParameterHelp.SOURCES) @Nullable
            String sources,

            @JsonPropertyDescription(ParameterHelp.LIBRARY) @Nullable
            String library,

            @JsonPropertyDescription("Also list the claims whose words agree with their source.") @Nullable
            Boolean all,

            @JsonPropertyDescription(ParameterHelp.OFFSET) @Nullable
            Integer offset,

            @JsonPropertyDescription(ParameterHelp.LIMIT) @Nullable
            Integer limit) {}

    private static final int USUAL_LIMIT = 8;
    private static final int PASSAGES = 3;
    private static final int LONGEST_CLAIM = 700;

    record Quoted(String origin, String text) {}

    record Doubt(String verdict, String place, String claim, String work, String reason, List<Quoted> passages) {}

    record Answer(
            Map<String, Integer> byVerdict,
            List<Doubt> claims,
            @Nullable Integer nextOffset,
            @Nullable String unchecked) {}

    @Override
    public Signature<Arguments, Answer> signature() {
        return new Signature<>("doubted_claims", Arguments.class, Answer.class, false, """
        List the cited claims that their sources may not support, the worst first, each with the source's nearest \
        passages. citegate compares words and not meaning, so read the passages and judge each claim yourself. It needs \
        sources, or abstracts in a library.""");
    }

    @Override
    public Answer call(Arguments given) {
        Audit audit = calls.check(
                calls.manuscript(given.path(), given.text(), given.name()),
                new Calls.Choices(null, given.library(), given.sources()));
        Draft draft = audit.draft();
        Map<String, Integer> counts = new LinkedHashMap<>();
        List<Grounding> worstFirst = draft.groundings().all().stream()
                .sorted(Comparator.comparing(Grounding::verdict).reversed())
                .toList();
        worstFirst.forEach(claim -> counts.merge(Ids.of(claim.verdict()), 1, Integer::sum));
        Page<Grounding> page = Page.of(
                worstFirst.stream()
                        .filter(claim -> Boolean.TRUE.equals(given.all())
                                || claim.verdict().compareTo(Grounding.Verdict.PLAUSIBLE) > 0)
                        .toList(),
                given.offset(),
                Objects.requireNonNullElse(given.limit(), USUAL_LIMIT));
        CitedSources sources = new CitedSources(draft.verifications());
        return new Answer(
                counts,
                page.items().stream()
                        .map(claim -> new Doubt(
                                Ids.of(claim.verdict()),
                                draft.manuscript().place(claim.claim().start()),
                                StringUtils.abbreviate(claim.text(), "…", LONGEST_CLAIM),
                                claim.cite()
                                        .link()
                                        .work()
                                        .map(Work::shortName)
                                        .orElse(claim.citation().text()),
                                claim.reason(),
                                sources.nearest(claim, PASSAGES).stream()
                                        .map(passage -> new Quoted(
                                                passage.place(),
                                                StringUtils.abbreviate(passage.text(), "…", LONGEST_CLAIM)))
                                        .toList()))
                        .toList(),
                page.next(),
                worstFirst.isEmpty()
                        ? "No claim was compared, since no cited work's text or abstract is at hand; give sources or library."
                        : null);
    }
}
