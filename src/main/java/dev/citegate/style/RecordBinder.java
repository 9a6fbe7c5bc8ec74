package dev.citegate.style;

import dev.citegate.text.Ids;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * Fills records from parsed YAML, a component {@code etAlFrom} from the key {@code et-al-from}. A missing or unknown
 * key is an error. Jackson's ObjectMapper would do the same, but is too slow to start for every run to pay.
 */
final class RecordBinder {
    private static final Pattern CAPITAL = Pattern.compile("[A-Z]");

    private static final Map<Class<?>, List<Key>> KEYS = new ConcurrentHashMap<>();

    private record Key(String name, Class<?> type, Type generic) {}

    private RecordBinder() {}

    /** @param path where the values stand, for the message if one is wrong */
    static <T> T bind(Class<T> type, Map<?, ?> values, String path) {
        List<Key> keys = KEYS.computeIfAbsent(type, RecordBinder::keys);
        Object[] arguments = new Object[keys.size()];
        Class<?>[] types = new Class<?>[keys.size()];
        for (int i = 0; i < arguments.length; i++) {
            Key key = keys.get(i);
            Object value = values.get(key.name);
            if (value == null) {
                throw new IllegalArgumentException(path + " lacks " + key.name);
            }
            types[i] = key.type;
            arguments[i] = convert(key.generic, value, path + "." + key.name);
        }
        if (values.size() > keys.size()) {
            Set<?> unknown = new HashSet<>(values.keySet());
            keys.forEach(key -> unknown.remove(key.name));
            throw new IllegalArgumentException(path + " has no trait " + unknown);
        }
        try {
            return type.getDeclaredConstructor(types).newInstance(arguments);
        } catch (ReflectiveOperationException | IllegalArgumentException e) {
            throw new IllegalArgumentException(path + " has a value of the wrong kind", e);
        }
    }

    private static List<Key> keys(Class<?> type) {
        return Arrays.stream(type.getRecordComponents())
                .map(component -> new Key(
                        CAPITAL.matcher(component.getName()).replaceAll("-$0").toLowerCase(Locale.ROOT),
                        component.getType(),
                        component.getGenericType()))
                .toList();
    }

    private static Object convert(Type type, Object value, String path) {
        if (type instanceof ParameterizedType generic && value instanceof List<?> items) {
            List<Object> all = items.stream()
                    .map(item -> convert(generic.getActualTypeArguments()[0], item, path))
                    .toList();
            return generic.getRawType().equals(Set.class) ? Set.copyOf(all) : all;
        }
        if (type instanceof Class<?> target && target.isEnum()) {
            return Arrays.stream(target.getEnumConstants())
                    .filter(constant -> Ids.of((Enum<?>) constant).equals(value))
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException(path + " cannot be " + value));
        }
        if (type instanceof Class<?> target && value instanceof Map<?, ?> values) {
            return bind(target, values, path);
        }
        if (type.equals(SourceForm.class)) {
            return new SourceForm(value.toString());
        }
        return type.equals(Pattern.class) ? Pattern.compile(value.toString()) : value;
    }
}
