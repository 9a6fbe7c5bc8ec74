package dev.citegate.claims;

import dev.citegate.text.Folding;
import dev.citegate.verify.claim.Excerpt;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LongestCommonSubsequence;

/** A direct quotation, to be looked for by its letters alone: line breaks, hyphens and punctuation do not count. */
final class Quotation {
    private static final Pattern OMISSION = Pattern.compile("…|\\. ?\\. ?\\.|\\[[^\\[\\]]{0,80}]|\\uFFFC");

    /** In letters: what an ellipsis may leave out, or the notes at the foot of a page may put in. */
    private static final int LONGEST_OMISSION = 3000;

    private static final int SHORTEST_PIECE = 8;
    private static final int MOST_TRIES = 200;
    private static final int MOST_WORDS = 300;
    private static final int WORDS_WORTH_A_SENTENCE = 3;
    private static final double DRIFTED = 0.6;

    /** The sentences that hold a quotation, as indexes of a source's parts. */
    record Place(int first, int last) {}

    private final String text;
    private final List<String> pieces;
    private final List<String> words;

    Quotation(String text) {
        this.text = text;
        pieces = OMISSION.splitAsStream(text)
                .map(Folding::key)
                .filter(piece -> !piece.isEmpty())
                .toList();
        words = words(OMISSION.matcher(text).replaceAll(" "));
    }

    /** Everywhere that it stands word for word. */
    List<Place> placesIn(SourceSentences source) {
        List<Place> places = find(pieces, source);
        return places.isEmpty() && pieces.size() == 1 ? acrossPages(source) : places;
    }

    /** The sentences that have most of its words in their order, if any do. */
    Optional<Place> likenessIn(SourceSentences source, TermWeights weights) {
        OptionalInt nearest = weights.nearestPart(Terms.of(text).keySet(), source);
        if (nearest.isEmpty()) {
            return Optional.empty();
        }
        Place place = new Place(nearest.getAsInt(), nearest.getAsInt());
        while (source.continuesAfter(place.first - 1) && gains(place, new Place(place.first - 1, place.last), source)) {
            place = new Place(place.first - 1, place.last);
        }
        while (source.continuesAfter(place.last) && gains(place, new Place(place.first, place.last + 1), source)) {
            place = new Place(place.first, place.last + 1);
        }
        return wordsInOrder(place, source) >= DRIFTED * words.size() ? Optional.of(place) : Optional.empty();
    }

    private static List<Place> find(List<String> pieces, SourceSentences source) {
        List<Place> places = new ArrayList<>();
        int start = pieces.isEmpty() ? -1 : source.find(pieces.get(0), 0);
        for (int tries = 0; start >= 0 && tries < MOST_TRIES; tries++) {
            int end = start + pieces.get(0).length();
            for (int i = 1; i < pieces.size() && end >= 0; i++) {
                int at = source.find(pieces.get(i), end);
                end = at < 0 || at - end > LONGEST_OMISSION
                        ? -1
                        : at + pieces.get(i).length();
            }
            if (end >= 0) {
                places.add(new Place(source.partAt(start), source.partAt(end - 1)));
            }
            start = source.find(pieces.get(0), start + 1);
        }
        return places;
    }

    /** Notes or a caption may stand between the end of one page's text and the start of the next's. */
    private List<Place> acrossPages(SourceSentences source) {
        String key = pieces.get(0);
        int cut = 0;
        for (String word : words) {
            cut += word.length();
            if (key.length() - cut < SHORTEST_PIECE || source.find(key.substring(0, cut), 0) < 0) {
                break;
            }
            for (Place place : cut < SHORTEST_PIECE
                    ? List.<Place>of()
                    : find(List.of(key.substring(0, cut), key.substring(cut)), source)) {
                Excerpt rest = source.parts().get(place.last).excerpt();
                if (!source.parts().get(place.first).excerpt().page().equals(rest.page())
                        && Folding.key(rest.text()).startsWith(key.substring(cut, cut + SHORTEST_PIECE))) {
                    return List.of(place);
                }
            }
        }
        return List.of();
    }

    private boolean gains(Place narrow, Place wide, SourceSentences source) {
        return wordsInOrder(wide, source) - wordsInOrder(narrow, source) >= WORDS_WORTH_A_SENTENCE;
    }

    /** The library compares characters, so each word is spelt as one. */
    private int wordsInOrder(Place place, SourceSentences source) {
        return new LongestCommonSubsequence()
                .apply(
                        spelt(words),
                        spelt(words(source.excerpt(place.first, place.last).text())));
    }

    private String spelt(List<String> some) {
        StringBuilder characters = new StringBuilder();
        some.forEach(word -> characters.append((char) (words.indexOf(word) + 1)));
        return characters.toString();
    }

    /** A Chinese character counts as a word. */
    private static List<String> words(String text) {
        return Stream.of(StringUtils.split(Folding.words(text), ' '))
                .flatMap(word ->
                        Folding.hasHan(word) ? word.codePoints().mapToObj(Character::toString) : Stream.of(word))
                .limit(MOST_WORDS)
                .toList();
    }
}
