package dev.citegate.convert;

/**
 * What tells a source from all others in a citation.
 *
 * @param letter the a or b after its year, or empty
 * @param names how many authors to name; 0 for as many as the style usually does
 * @param initials whether the first author needs initials
 * @param needsTitle whether names alone would fit another work too
 */
record Disambiguation(int number, String letter, int names, boolean initials, boolean needsTitle, String shortTitle) {}
