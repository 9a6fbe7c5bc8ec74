package dev.citegate.rule.content;

import dev.citegate.reference.Entry;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.PaperType;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** An address that was cut off leads nowhere. */
public final class TruncatedUrl implements WorkRule {
    private static final Pattern ADDRESS = Pattern.compile("(?:https?://|\\b(?=www\\.))([^\\s/，。]*+)([^\\s，。]*+)");
    private static final Pattern WHOLE_HOST =
            Pattern.compile("(?!www\\.[^.]*+\\.?$).+\\.[\\p{L}\\d]{2,}(?::\\d+)?\\W*");
    private static final Pattern LOOSE_END = Pattern.compile("(?:…|\\.\\.\\.|%\\p{XDigit}?|[?&])[.,]?$");

    @Override
    public Optional<Finding> check(Entry entry, Draft draft) {

        String text = entry.text();
        // Without an ellipsis, only the address that ends the entry can show itself cut off.
        int from = text.contains("…") || text.contains("...") ? 0 : text.lastIndexOf(' ') + 1;
        Matcher address = ADDRESS.matcher(text).region(from, text.length());
        while (address.find()) {
            if (!address.group(1).endsWith("doi.org") && isCutOff(address, entry.passage())) {
                Span span = entry.passage().source(address);
                String message = "The address “" + address.group() + "” looks cut off.";
                boolean weighty = draft.settings().paperType().equals(Optional.of(PaperType.POLICY_BRIEF));
                return Optional.of((weighty ? error(span, message) : warning(span, message))
                        .suggesting("Copy the whole address from the browser."));
            }
        }
        return Optional.empty();
    }

    /** An address may go on after a space, and the text of a link may shorten it. */
    private static boolean isCutOff(Matcher address, Passage passage) {
        String host = address.group(1);
        String path = address.group(2);
        if (host.endsWith("…") || host.endsWith("...") || path.contains("/.../") || path.contains("/…/")) {
            return true;
        }
        boolean last = address.end() == passage.length();
        return last
                && (host.length() > 255
                        || !WHOLE_HOST.matcher(host).matches()
                        || LOOSE_END.matcher(StringUtils.right(path, 4)).find());
    }
}
