package dev.citegate.style;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** How many of the things that could show a trait do show it. */
record Tally(int with, int of) {
    static <T> Tally of(Stream<T> things, Predicate<T> trait) {
        List<T> all = things.toList();
        return new Tally((int) all.stream().filter(trait).count(), all.size());
    }

    Tally others() {
        return new Tally(of - with, of);
    }

    boolean isMost() {
        return with * 2 > of;
    }

    /** Whether it is so nearly always so that it is a house rule, and no run of slips. */
    boolean isRule() {
        return with * 5 > of * 4;
    }

    @Override
    public String toString() {
        return with + " of " + of;
    }
}
