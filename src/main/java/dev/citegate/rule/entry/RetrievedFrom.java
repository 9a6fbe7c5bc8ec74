package dev.citegate.rule.entry;

import dev.citegate.reference.Field;
import dev.citegate.rule.Finding;
import dev.citegate.text.Span;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** APA 7 puts no words before an address, unless they give the day it was read. */
final class RetrievedFrom implements StyleRule {
    private static final Pattern LEAD_IN =
            Pattern.compile("(?i)(?:retrieved from|available (?:online )?(?:at|from)):? (?=https?://|www\\.|doi)");

    @Override
    public Optional<Finding> check(StyledEntry entry) {
        Optional<Span> words = entry.at(Field.RETRIEVAL);
        if (!entry.form().bareAddress() || words.isEmpty()) {
            return Optional.empty();
        }
        int start = words.get().start();
        Matcher leadIn =
                LEAD_IN.matcher(entry.text()).region(start, entry.text().length());
        if (!leadIn.lookingAt()) {
            return Optional.empty();
        }
        Rewrite rewrite = entry.rewrite();
        if (Character.isLetterOrDigit(entry.charAt(start - 2))) {
            rewrite.replace(start - 1, start - 1, ".");
        }
        return rewrite.certain(entry.charAt(start - 1) == ' ')
                .replace(start, leadIn.end(), "")
                .report(this, "an address stands without “" + leadIn.group().strip() + "”");
    }
}
