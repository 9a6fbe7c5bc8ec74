package dev.citegate.convert;

import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Collects gaps, telling those of one kind as one. */
final class ConversionGaps {
    private static final int NAMED = 5;

    private record Kind(String message, String suggestion) {}

    private record Case(Span span, String name) {}

    private final List<ConversionGap> single = new ArrayList<>();
    private final Map<Kind, List<Case>> grouped = new LinkedHashMap<>();

    void add(Span span, String message, String suggestion) {
        single.add(new ConversionGap(span, message, suggestion));
    }

    /** @param message a clause, which the names of all its cases will follow */
    void group(Span span, String name, String message, String suggestion) {
        grouped.computeIfAbsent(new Kind(message, suggestion), kind -> new ArrayList<>())
                .add(new Case(span, name));
    }

    List<ConversionGap> all() {
        return Stream.concat(
                        single.stream(), grouped.entrySet().stream().map(kind -> tell(kind.getKey(), kind.getValue())))
                .sorted(Comparator.comparing(ConversionGap::span))
                .toList();
    }

    private static ConversionGap tell(Kind kind, List<Case> cases) {
        List<Case> sorted =
                cases.stream().sorted(Comparator.comparing(Case::span)).toList();
        List<String> names = sorted.stream().map(Case::name).distinct().toList();
        String more = names.size() > NAMED ? " and " + (names.size() - NAMED) + " more" : "";
        String listed = String.join("; ", names.subList(0, Math.min(NAMED, names.size())));
        return new ConversionGap(sorted.get(0).span, kind.message + ": " + listed + more + ".", kind.suggestion);
    }
}
