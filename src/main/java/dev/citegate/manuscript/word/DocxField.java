package dev.citegate.manuscript.word;

import dev.citegate.manuscript.ManagedText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A field or content control: text that a program fills in from a code. */
final class DocxField {
    /** How a program's codes start. */
    private record Signature(Pattern code, String manager, ManagedText.Kind kind) {
        Signature(String code, String manager, ManagedText.Kind kind) {
            this(Pattern.compile("\\s*+(?:" + code + ")", Pattern.CASE_INSENSITIVE), manager, kind);
        }
    }

    private static final List<Signature> SIGNATURES = List.of(
            new Signature("ADDIN ZOTERO_BIBL", "Zotero", ManagedText.Kind.LIST),
            new Signature("ADDIN ZOTERO_", "Zotero", ManagedText.Kind.CITATION),
            new Signature("ADDIN Mendeley Bibliography|MENDELEY_BIBLIOGRAPHY", "Mendeley", ManagedText.Kind.LIST),
            new Signature("ADDIN (?:Mendeley|CSL_CITATION)|MENDELEY_CITATION", "Mendeley", ManagedText.Kind.CITATION),
            new Signature("ADDIN EN\\.\\w*REFLIST|EndNote\\.ReferenceList", "EndNote", ManagedText.Kind.LIST),
            new Signature("ADDIN EN\\.CITE", "EndNote", ManagedText.Kind.CITATION),
            new Signature("(?:ADDIN )?Citavi[. ]?Bibliography", "Citavi", ManagedText.Kind.LIST),
            new Signature("ADDIN Citavi", "Citavi", ManagedText.Kind.CITATION),
            new Signature("ADDIN [\\w. ]{0,30}(?:BIB|REFLIST)", "your reference manager", ManagedText.Kind.LIST),
            new Signature("ADDIN ", "your reference manager", ManagedText.Kind.CITATION),
            new Signature("BIBLIOGRAPHY\\b", "Word's Source Manager", ManagedText.Kind.LIST),
            new Signature("CITATION ", "Word's Source Manager", ManagedText.Kind.CITATION),
            new Signature("(?:NOTE|PAGE)?REF |SEQ ", "Word", ManagedText.Kind.CROSS_REFERENCE));

    private final StringBuilder code = new StringBuilder();
    private final List<String> data = new ArrayList<>();
    private Optional<Signature> signature = Optional.empty();
    private boolean inCode = true;

    /** A field whose code is given at once. */
    static DocxField of(String code) {
        DocxField field = new DocxField();
        field.addCode(code);
        field.endCode();
        return field;
    }

    void addCode(String more) {
        code.append(more);
    }

    /** Takes the Base64 in which EndNote keeps a long code. */
    void addData(String encoded) {
        data.add(encoded);
    }

    void endCode() {
        inCode = false;
        signature = SIGNATURES.stream()
                .filter(known -> known.code.matcher(code).lookingAt())
                .findFirst();
    }

    boolean isInCode() {
        return inCode;
    }

    /** Whether the next refresh would undo an edit of its text. A link's text, for one, is the author's. */
    boolean isManaged() {
        return signature.isPresent();
    }

    String manager() {
        return signature.orElseThrow().manager;
    }

    ManagedText.Kind kind() {
        return signature.orElseThrow().kind;
    }

    String code() {
        return code.toString().strip();
    }

    List<String> data() {
        return data;
    }
}
