package dev.citegate.rule;

/** A rule about how a citation or the list is written. */
public interface FormatRule extends Rule {
    @Override
    default Category category() {
        return Category.FORMAT;
    }
}
