package dev.citegate.style;

import dev.citegate.text.Ids;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Fills records from parsed YAML, a component {@code etAlFrom} from the key {@code et-al-from}. A missing or unknown
 * key is an error. Jackson's ObjectMapper would do the same, but is too slow to start for every run to pay.
 */
final class RecordBinder {
    private static final Pattern CAPITAL = Pattern.compile("[A-Z]");

    private RecordBinder() {}

    /** @param path where the values stand, for the message if one is wrong */
    static <T> T bind(Class<T> type, Map<?, ?> values, String path) {
        Map<String, Object> left = new HashMap<>();
        values.forEach((key, value) -> left.put(key.toString(), value));
        RecordComponent[] components = type.getRecordComponents();
        Object[] arguments = new Object[components.length];
        Class<?>[] types = new Class<?>[components.length];
        for (int i = 0; i < components.length; i++) {
            String key =
                    CAPITAL.matcher(components[i].getName()).replaceAll("-$0").toLowerCase(Locale.ROOT);
            Object value = left.remove(key);
            if (value == null) {
                throw new IllegalArgumentException(path + " lacks " + key);
            }
            types[i] = components[i].getType();
            arguments[i] = convert(components[i].getGenericType(), value, path + "." + key);
        }
        if (!left.isEmpty()) {
            throw new IllegalArgumentException(path + " has no trait " + left.keySet());
        }
        try {
            return type.getDeclaredConstructor(types).newInstance(arguments);
        } catch (ReflectiveOperationException | IllegalArgumentException e) {
            throw new IllegalArgumentException(path + " has a value of the wrong kind", e);
        }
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
