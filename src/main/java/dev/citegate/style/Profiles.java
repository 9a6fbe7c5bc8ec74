package dev.citegate.style;

import dev.citegate.csl.CslSheets;
import dev.citegate.csl.SheetCatalog;
import dev.citegate.text.Folding;
import dev.citegate.text.Resources;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The styles that have a profile: one YAML file each beside this class, listed in {@code index.txt}. */
public final class Profiles {
    private static final List<String> IDS =
            Resources.text(Profiles.class, "index.txt").lines().toList();
    private static final Map<String, Profile> LOADED = new ConcurrentHashMap<>();

    private static final Pattern AROUND_JOURNAL =
            Pattern.compile("(?i)[*_\"“”]|^journal:|\\b(?:house |citation |reference )?(?:style|format)\\W*$");

    private Profiles() {}

    /** In the order in which detection prefers them. */
    public static List<String> ids() {
        return IDS;
    }

    public static List<Profile> all() {
        return IDS.stream().map(Profiles::load).toList();
    }

    /** In any case and with any separator. */
    public static Optional<Profile> byId(String id) {
        return IDS.contains(id)
                ? Optional.of(load(id))
                : IDS.stream()
                        .filter(known -> Folding.key(known).equals(Folding.key(id)))
                        .findFirst()
                        .map(Profiles::load);
    }

    /**
     * The style that a user means by a name: one with a profile, a CSL id, a CSL file or a journal's title.
     *
     * @throws InputException if there is none
     */
    public static Profile named(String name) {
        return byId(name).or(() -> SheetProfiles.find(name)).orElseThrow(() -> SheetProfiles.unknown(name));
    }

    /** The profiles that free words such as "Chicago 17th" may mean: those of the style that they name first, or a journal's. */
    public static List<Profile> meantBy(String words) {
        String folded = Folding.words(words);
        Map<Integer, List<Profile>> byPlace = new TreeMap<>();
        for (Profile profile : all()) {
            Matcher name = profile.signs().named().matcher(folded);
            if (name.find()) {
                byPlace.computeIfAbsent(name.start(), place -> new ArrayList<>())
                        .add(profile);
            }
        }
        return byPlace.values().stream()
                .findFirst()
                .orElseGet(() -> journal(words).stream().toList());
    }

    /** A record is not the place for a file's name, which would be read from wherever citegate runs. */
    private static Optional<Profile> journal(String words) {
        String title = AROUND_JOURNAL.matcher(words).replaceAll("").strip();
        return title.isEmpty() || CslSheets.isFile(title) ? Optional.empty() : SheetProfiles.find(title);
    }

    /** The profiles and sheets that have these words in their names; with no words, the profiles. */
    public static List<SheetCatalog.Listing> search(String words) {
        List<SheetCatalog.Listing> own = all().stream()
                .map(profile -> new SheetCatalog.Listing(profile.id(), profile.title(), ""))
                .toList();
        return words.isBlank() ? own : SheetCatalog.search(words, own);
    }

    /** A profile's traits are written for one language. In another, the style is what its CSL sheet says. */
    public static Profile inLocale(Profile profile, String tag) {
        String locale = CslSheets.locale(tag);
        return locale.equals(profile.cslSheet().locale())
                ? profile
                : SheetProfiles.of(
                        profile.sheet().startsWith(CslSheets.OWN) ? profile.stockSheet() : profile.sheet(), locale);
    }

    /** The style that stands in where none is named or detected. */
    public static Profile assumed() {
        return load(IDS.get(0));
    }

    /** A profile that has no file, such as that of a CSL sheet, from traits in the shape of a file's. */
    public static Profile derive(String id, Map<String, ?> traits) {
        Map<String, Object> named = new HashMap<>(traits);
        named.put("id", id);
        return RecordBinder.bind(Profile.class, ProfileFiles.inherited(named), id);
    }

    private static Profile load(String id) {
        return LOADED.computeIfAbsent(id, key -> derive(key, ProfileFiles.traits(key)));
    }
}
