package dev.citegate.claims;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.CharArraySet;
import org.apache.lucene.analysis.LowerCaseFilter;
import org.apache.lucene.analysis.StopFilter;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.cjk.CJKBigramFilter;
import org.apache.lucene.analysis.en.EnglishPossessiveFilter;
import org.apache.lucene.analysis.en.PorterStemFilter;
import org.apache.lucene.analysis.miscellaneous.ASCIIFoldingFilter;
import org.apache.lucene.analysis.standard.StandardTokenizer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;

/** Reduces text to the stems of the words that say what it is about. The only class that touches Lucene. */
final class Terms extends Analyzer {
    private static final CharArraySet EMPTY_WORDS = new CharArraySet(WordLists.read("empty-words"), false);
    private static final Terms ANALYZER = new Terms();

    private Terms() {}

    /** Each stem in the order of first use, with the word that it came from. Chinese gives pairs of characters. */
    static Map<String, String> of(String text) {
        Map<String, String> terms = new LinkedHashMap<>();
        try (TokenStream stream = ANALYZER.tokenStream("", text)) {
            CharTermAttribute term = stream.addAttribute(CharTermAttribute.class);
            OffsetAttribute offset = stream.addAttribute(OffsetAttribute.class);
            stream.reset();
            while (stream.incrementToken()) {
                if (term.length() > 1 && term.chars().anyMatch(Character::isLetter)) {
                    terms.putIfAbsent(term.toString(), text.substring(offset.startOffset(), offset.endOffset()));
                }
            }
            stream.end();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return terms;
    }

    @Override
    protected TokenStreamComponents createComponents(String field) {
        StandardTokenizer words = new StandardTokenizer();
        TokenStream plain = new ASCIIFoldingFilter(new LowerCaseFilter(new EnglishPossessiveFilter(words)));
        return new TokenStreamComponents(
                words, new PorterStemFilter(new StopFilter(new CJKBigramFilter(plain), EMPTY_WORDS)));
    }
}
