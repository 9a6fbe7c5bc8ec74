package dev.citegate.convert;

import dev.citegate.text.Span;

/** Something that a conversion kept as it was, or that the target style needs and the source lacks. */
public record ConversionGap(Span span, String message, String suggestion) {}
