package dev.citegate.rule.entry;

import dev.citegate.rule.Rule;
import java.util.List;

/** The rules on the form of entries. */
public final class EntryRules {
    private EntryRules() {}

    public static List<Rule> all() {
        return List.of(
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
                new TranslatedWork());
    }
}
