package dev.citegate.convert;

import dev.citegate.citation.InTextList;
import dev.citegate.citation.finder.Citations;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.formats.Manuscripts;
import dev.citegate.reference.RefList;
import dev.citegate.reference.list.RefLists;
import dev.citegate.reference.parse.EntryParser;
import dev.citegate.style.Profiles;
import dev.citegate.text.Edit;
import dev.citegate.work.Work;
import java.util.List;
import java.util.stream.Stream;

/** Small drafts, and their conversion through the real readers and scanners. */
final class Papers {
    static final String ITO =
            "Ito, K., & Park, M. (2020). Sleep in the owls of Taiwan. *Journal of Birds*, *3*(2), 115–125. https://doi.org/10.5555/owl";
    static final String LIN = "Lin, A. (2021). *Night flight: A history*. Moth Press.";
    static final String APA_LIST = "\n\n## References\n\n" + ITO + "\n\n" + LIN + "\n";
    static final String IEEE_LIST = """


            ## References

            [1] K. Ito and M. Park, “Sleep in the owls of Taiwan,” *Journal of Birds*, vol. 3, no. 2, pp. 115–125, 2020, doi: 10.5555/owl.

            [2] A. Lin, *Night flight: A history*. Moth Press, 2021.
            """;

    private Papers() {}

    static Conversion conversion(String draft, String target, Work... library) {
        Manuscript manuscript = Manuscripts.markdown(draft);
        RefList references = RefLists.find(manuscript, EntryParser::parse);
        InTextList citations = Citations.index(
                manuscript,
                references,
                key -> Stream.of(library).filter(work -> work.id().equals(key)).findFirst());
        return Converter.convert(manuscript, references, citations, Profiles.named(target), entry -> false);
    }

    static String converted(String draft, String target, Work... library) {
        return Edit.apply(draft, conversion(draft, target, library).edits());
    }

    static String firstLine(String draft, String target) {
        return converted(draft, target).lines().findFirst().orElseThrow();
    }

    static List<String> gaps(String draft, String target) {
        return conversion(draft, target).gaps().stream()
                .map(ConversionGap::message)
                .toList();
    }
}
