package dev.citegate.rule;

import dev.citegate.text.Passage;
import dev.citegate.text.Retyping;
import dev.citegate.text.Span;

/** A rule about how a citation or the list is written. */
public interface FormatRule extends BuiltInRule {
    @Override
    default Category category() {
        return Category.FORMAT;
    }

    /** The finding with a fix that makes some of a passage read as wanted, or with a suggestion where markup is in the way. */
    static Finding retyped(Finding finding, Passage passage, String source, Span shown, String wanted, String basis) {
        return Retyping.edit(passage, source, shown, wanted)
                .map(edit -> finding.fixedBy(Fix.of(basis, edit)))
                .orElseGet(() -> finding.suggesting("Write “" + wanted.strip() + "”."));
    }
}
