package dev.citegate.workspace;

import dev.citegate.rule.PaperType;
import dev.citegate.style.Profile;
import dev.citegate.style.Profiles;
import dev.citegate.text.Ids;
import dev.citegate.text.InputException;
import java.net.URI;
import java.nio.charset.Charset;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;

/** Reads the values of options as they are typed, on the command line and in the configuration alike. */
public final class OptionValues {
    private OptionValues() {}

    public static Profile style(String typed) {
        return Profiles.named(typed);
    }

    public static PaperType paperType(String typed) {
        return Ids.parse(PaperType.class, typed, "paper type");
    }

    public static LocalDate date(String typed) {
        try {
            return LocalDate.parse(typed);
        } catch (DateTimeParseException e) {
            throw new InputException("\"" + typed + "\" is not a date of the form 2026-01-31", e);
        }
    }

    public static Charset encoding(String typed) {
        try {
            return Charset.forName(typed);
        } catch (IllegalArgumentException e) {
            throw new InputException(
                    Ids.unknown("encoding", typed, Charset.availableCharsets().keySet()), e);
        }
    }

    public static URI address(String typed) {
        String problem = "\"" + typed + "\" is not an http or https address";
        try {
            URI address = URI.create(typed);
            if (address.getHost() == null || !List.of("http", "https").contains(String.valueOf(address.getScheme()))) {
                throw new InputException(problem);
            }
            return address;
        } catch (IllegalArgumentException e) {
            throw new InputException(problem, e);
        }
    }
}
