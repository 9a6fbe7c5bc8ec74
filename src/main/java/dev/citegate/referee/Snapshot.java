package dev.citegate.referee;

import dev.citegate.citation.InTextList;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.reference.RefList;

/** A manuscript as it reads at one moment, with its list and its citations. */
public record Snapshot(Manuscript manuscript, RefList references, InTextList citations) {}
