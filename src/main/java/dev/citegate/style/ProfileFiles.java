package dev.citegate.style;

import dev.citegate.text.Resources;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/** The YAML of the profiles, read with the parser that Camel has loaded for the routes. */
final class ProfileFiles {
    private static final String EXTENDS = "extends";
    private static final String BASE = "base";
    private static final Map<String, Map<String, Object>> PARSED = new ConcurrentHashMap<>();

    private ProfileFiles() {}

    /** What one file says itself. */
    static Map<String, Object> traits(String id) {
        return PARSED.computeIfAbsent(
                id,
                key -> over(
                        Map.of(), (Map<?, ?>) new Load(LoadSettings.builder().build())
                                .loadFromString(Resources.text(ProfileFiles.class, key + ".yaml"))));
    }

    /** These traits over those of the profile that they extend, and so on down to the base. */
    static Map<String, Object> inherited(Map<String, Object> own) {
        Object parent = own.get(EXTENDS);
        Map<String, Object> all = over(parent == null ? traits(BASE) : inherited(traits(parent.toString())), own);
        all.remove(EXTENDS);
        return all;
    }

    private static Map<String, Object> over(Map<?, ?> inherited, Map<?, ?> own) {
        Map<String, Object> merged = new HashMap<>();
        inherited.forEach((key, value) -> merged.put(key.toString(), value));
        own.forEach((key, value) -> merged.put(
                key.toString(),
                value instanceof Map<?, ?> inner && inherited.get(key) instanceof Map<?, ?> outer
                        ? over(outer, inner)
                        : value));
        return merged;
    }
}
