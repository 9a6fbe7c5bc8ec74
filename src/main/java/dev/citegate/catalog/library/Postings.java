package dev.citegate.catalog.library;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * An inverted index from hashes to the places of items, which come back in reverse order of adding. It is kept in arrays:
 * with maps of strings, a check against a library of 50,000 items takes a quarter longer.
 */
final class Postings {
    private static final int HASH = 0;
    private static final int PLACE = 1;
    private static final int NEXT = 2;
    private static final int LINK = 3;

    private final int[] heads;
    private final int[] lengths;
    private int[] links;

    /** The first link stays empty, so that 0 can end a chain. */
    private int end = LINK;

    Postings(int items) {
        heads = new int[Integer.highestOneBit(4 * items + 16)];
        links = new int[(items + 16) * LINK];
        lengths = new int[heads.length];
    }

    /** Adding the same pair twice in a row adds it once. */
    void add(int hash, int place) {
        int bucket = bucket(hash);
        int head = heads[bucket];
        if (head != 0 && links[head + HASH] == hash && links[head + PLACE] == place) {
            return;
        }
        if (end == links.length) {
            links = Arrays.copyOf(links, 2 * end);
        }
        links[end + HASH] = hash;
        links[end + PLACE] = place;
        links[end + NEXT] = head;
        heads[bucket] = end;
        lengths[bucket]++;
        end += LINK;
    }

    IntStream places(int hash) {
        return IntStream.iterate(heads[bucket(hash)], link -> link != 0, link -> links[link + NEXT])
                .filter(link -> links[link + HASH] == hash)
                .map(link -> links[link + PLACE]);
    }

    /** At least the number of places that a hash has. */
    int length(int hash) {
        return lengths[bucket(hash)];
    }

    private int bucket(int hash) {
        return (hash ^ (hash >>> 16)) & (heads.length - 1);
    }
}
