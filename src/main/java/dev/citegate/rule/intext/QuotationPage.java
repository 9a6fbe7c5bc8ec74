package dev.citegate.rule.intext;

import dev.citegate.citation.Cite;
import dev.citegate.lexicon.Lexicon;
import dev.citegate.manuscript.Block;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.FormatRule;
import dev.citegate.text.Folding;
import dev.citegate.text.Span;
import dev.citegate.work.Work;
import dev.citegate.work.WorkType;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** A direct quotation is cited without the page that it stands on. */
final class QuotationPage implements FormatRule {
    /** Anything shorter is as likely a term or a scare quote. A Chinese character counts as half a word. */
    private static final int FEWEST_WORDS = 6;

    /** So few are enough where the sentence says that somebody said them. */
    private static final int FEWEST_REPORTED = 3;

    private static final int FEWEST_REPORTED_CHARACTERS = 6;
    private static final int FARTHEST = 600;
    private static final int LONGEST_LEAD = 60;
    private static final String OPENERS = "“‘\"「";
    private static final String CLOSERS = "”’\"」";
    private static final Pattern NO_QUOTATION = Pattern.compile(
            "(?i)e\\.g\\.|i\\.e\\.|such as|\\b(?:items?|questions?|titled|entitled|example|statements?|scale)\\b|called\\W*$|例如|題|题|稱為|称为|所謂|所谓");
    private static final Pattern PLACE = Pattern.compile("\\b(?:pp?|paras?)\\. ?\\w|[頁页]|^\\W{0,3}\\(\\d");
    private static final Pattern YEAR = Pattern.compile("(?<=[ (（，])(?:19|20)\\d\\d[a-z]?[,)，）]");
    private static final Set<WorkType> UNPAGED =
            EnumSet.of(WorkType.WEB_PAGE, WorkType.SOFTWARE, WorkType.DATASET, WorkType.OTHER, WorkType.NEWS_ARTICLE);

    @Override
    public String id() {
        return "quotation-without-page";
    }

    @Override
    public List<Finding> check(Draft draft) {
        return StyledCitation.all(draft).stream()
                .filter(site -> site.citation().cites().size() == 1 && lacksPage(site) && citesQuotation(site))
                .map(site -> warning(
                                site.citation().span(),
                                "“" + site.citation().text() + "” cites a direct quotation without its page.")
                        .suggesting("Add the page, or the paragraph or section if the source has no pages."))
                .toList();
    }

    private static boolean lacksPage(StyledCitation site) {
        Cite cite = site.citation().cites().get(0);
        return cite.locator().isEmpty()
                && cite.gloss().isEmpty()
                && cite.leadIn().isEmpty()
                && cite.link()
                        .work()
                        .filter(work -> !UNPAGED.contains(work.type())
                                && (work.url().isEmpty() || !work.pages().isEmpty()))
                        .isPresent();
    }

    /** The quotation ends just before a parenthetical citation, or opens soon after a narrative one. */
    private static boolean citesQuotation(StyledCitation site) {
        Span own = site.shown(site.citation().span());
        String text = site.text();
        if (site.isParenthetical() && closesBlockQuotation(site, own)) {
            return true;
        }
        if (site.isParenthetical()) {
            int close = site.back(own.start(), ".,。") - 1;
            int kind = CLOSERS.indexOf(site.charAt(close));
            int from = Math.max(0, close - FARTHEST);
            int open = kind < 0 ? -1 : text.substring(from, close).lastIndexOf(OPENERS.charAt(kind));
            return open >= 0 && isQuotation(site, new Span(from + open + 1, close));
        }
        for (int at = own.end(); at < own.end() + LONGEST_LEAD && ".;(。；（".indexOf(site.charAt(at)) < 0; at++) {
            int kind = OPENERS.indexOf(site.charAt(at));
            if (kind >= 0) {
                String rest = text.substring(at + 1, Math.min(text.length(), at + FARTHEST));
                int close = rest.indexOf(CLOSERS.charAt(kind));
                return close > 0
                        && !isSourcedAfter(rest.substring(close + 1))
                        && isQuotation(site, new Span(at + 1, at + 1 + close));
            }
        }
        return false;
    }

    /** A block quotation has its citation after the last period, which tells it from a call-out that cites. */
    private static boolean closesBlockQuotation(StyledCitation site, Span own) {
        int last = site.back(own.start(), "") - 1;
        return site.citation().block().kind() == Block.Kind.QUOTATION
                && own.end() == site.text().length()
                && ".?!。".indexOf(site.charAt(last)) >= 0;
    }

    private static boolean isSourcedAfter(String rest) {
        if (rest.stripLeading().startsWith("(") || rest.startsWith("（")) {
            return true;
        }
        // A page beyond the next year belongs to the next citation.
        Matcher year = YEAR.matcher(rest);
        return PLACE.matcher(rest)
                .region(0, year.find() ? year.start() : rest.length())
                .find();
    }

    /** As in "Ito calls sleep “a nightly repair”", but not in "Ito describes the “sleep debt model”". */
    private static boolean isReported(String lead) {
        String sentence = lead.substring(lead.lastIndexOf(". ") + 1);
        List<String> words = List.of(StringUtils.split(Folding.words(sentence)));
        return words.stream().anyMatch(Lexicon.REPORTS::has) && !Lexicon.DETERMINER.has(words.get(words.size() - 1));
    }

    /** Chinese has no article to show that quoted words are a term, but a term seldom ends the clause. */
    private static boolean isReportedInChinese(String lead, String words, char next) {
        return words.length() >= FEWEST_REPORTED_CHARACTERS
                && "。，；（".indexOf(next) >= 0
                && Lexicon.REPORTS.items().stream()
                        .filter(Folding::hasHan)
                        .anyMatch(lead.substring(lead.lastIndexOf('。') + 1)::contains);
    }

    /** Not a title, nor a question or an example from an instrument. */
    private static boolean isQuotation(StyledCitation site, Span shown) {
        String words = shown.of(site.text());
        long spaces = words.chars().filter(c -> c == ' ').count();
        long length =
                spaces + 1 + words.chars().filter(Character::isIdeographic).count() / 2;
        long capitals = IntStream.range(1, words.length())
                .filter(i -> words.charAt(i - 1) == ' ' && Character.isUpperCase(words.charAt(i)))
                .count();
        String title =
                site.citation().cites().get(0).link().work().map(Work::title).orElse("");
        String lead = site.text().substring(Math.max(0, shown.start() - LONGEST_LEAD), shown.start());
        boolean reported = Folding.hasHan(words)
                ? isReportedInChinese(lead, words, site.charAt(shown.end() + 1))
                : isReported(lead);
        return length >= (reported ? FEWEST_REPORTED : FEWEST_WORDS)
                && capitals * 2 <= spaces
                && !words.endsWith("?")
                && !Folding.key(title).contains(Folding.key(words))
                && !NO_QUOTATION.matcher(lead).find();
    }
}
