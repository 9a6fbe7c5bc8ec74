package dev.citegate.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** What the server's tests upload. */
final class Samples {
    static final String PAPER = """
            # Shade

            Shade cools (Ito and Park, 2023), and trees give it (Lin 2020; Tanaka, 2022).

            ## References

            Lin, A. (2020). *Trees in the city*. Harbor Press.

            Ito, K., & Park, J. (2023). Shade and heat. *Urban Climate*, *4*(2), 1–9. doi:10.5555/shade
            """;

    static final String RECORD = """
            {"DOI": "10.5555/shade", "type": "journal-article", "title": ["Shade and heat"],
             "container-title": ["Urban Climate"], "volume": "4", "issue": "2", "page": "1-9",
             "author": [{"family": "Ito", "given": "K."}, {"family": "Park", "given": "J."}],
             "issued": {"date-parts": [[2023]]}}
            """;

    private Samples() {}

    /** Paths and texts in turn. */
    static byte[] zip(String... files) {
        Map<String, byte[]> contents = new LinkedHashMap<>();
        for (int i = 0; i < files.length; i += 2) {
            contents.put(files[i], files[i + 1].getBytes(UTF_8));
        }
        return ProjectArchive.pack(contents);
    }

    static Map<String, String> unzip(byte[] zip) throws IOException {
        Map<String, String> files = new LinkedHashMap<>();
        try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(zip))) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                files.put(entry.getName(), new String(in.readAllBytes(), UTF_8));
            }
        }
        return files;
    }
}
