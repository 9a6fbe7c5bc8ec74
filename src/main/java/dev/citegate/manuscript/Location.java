package dev.citegate.manuscript;

import dev.citegate.text.Position;

/** A place in one file of a manuscript, which is named as reports give it. */
public record Location(String file, Position position) {}
