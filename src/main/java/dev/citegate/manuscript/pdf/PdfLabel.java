package dev.citegate.manuscript.pdf;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A number at the start of a line, which may be the label of an entry.
 *
 * @param form what stands around the digits: the labels of one list share it
 * @param rest the line after it
 */
record PdfLabel(int number, String form, String rest) {
    private static final Pattern LABEL =
            Pattern.compile("([\\[(［]?) ?(\\d{1,4}) ?([\\])］]\\.?|[.．](?!\\d+[./])[-)]?|-(?!\\d)|(?![\\d.,;:–(/-])) ?");

    static Optional<PdfLabel> of(PdfLine line) {
        Matcher label = LABEL.matcher(line.text());
        if (!label.lookingAt()) {
            return Optional.empty();
        }
        // A stop after the number is often forgotten.
        String form = label.group(1) + label.group(3).replaceAll("[.．-]", "");
        return Optional.of(
                new PdfLabel(Integer.parseInt(label.group(2)), form, line.text().substring(label.end())));
    }

    static boolean isAlone(PdfLine line) {
        return line.words().size() == 1
                && of(line).filter(label -> label.rest.isEmpty()).isPresent();
    }
}
