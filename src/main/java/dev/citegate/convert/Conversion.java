package dev.citegate.convert;

import dev.citegate.text.Edit;
import java.util.List;

/**
 * What turns a manuscript into another style.
 *
 * @param edits in source order; they do not overlap
 * @param gaps in source order
 */
public record Conversion(List<Edit> edits, List<ConversionGap> gaps) {}
