package dev.citegate.rule;

import dev.citegate.text.Ids;

/**
 * A rule of citegate's own, whose class is named for its id: {@code OrphanCitation} is {@code orphan-citation}. Ids are
 * promised to users, so {@code ManualTest} fails if renaming a class changes one.
 */
public interface BuiltInRule extends Rule {
    @Override
    default String id() {
        return Ids.of(getClass());
    }
}
