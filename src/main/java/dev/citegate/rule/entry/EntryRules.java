package dev.citegate.rule.entry;

import dev.citegate.rule.Rule;
import java.util.List;

/** The rules about the reference list and its entries. */
public final class EntryRules {
    private EntryRules() {}

    /** Order comes last, so that an entry is put right before it moves. */
    public static List<Rule> all() {
        return List.of(
                new UnparsedEntry(),
                new MissingField(),
                new MalformedDoi(),
                new TruncatedUrl(),
                new FutureYear(),
                new BackwardPages(),
                new MissingDoi(),
                new DoiForm(),
                new LinkPeriod(),
                new RetrievedFrom(),
                new RetrievalDate(),
                new ChineseNameSpacing(),
                new ChineseYear(),
                new AuthorNames(),
                new AuthorSeparators(),
                new AuthorCount(),
                new YearForm(),
                new TitleCase(),
                new TitleQuotes(),
                new JournalName(),
                new EditionForm(),
                new EditorForm(),
                new VolumeForm(),
                new PageRange(),
                new PublisherPlace(),
                new EntryItalics(),
                new ChineseEntryPunctuation(),
                new TranslatedWork(),
                new ListHeading(),
                new ListLayout(),
                new EntryOrder());
    }
}
