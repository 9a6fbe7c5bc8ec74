package dev.citegate.manuscript.word;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/**
 * An element of a Word document, some text in one, or the absence of either. It is asked for by local names, so that both
 * dialects of the format read alike, and it keeps prefixes and attributes as they were written.
 */
final class DocxNode {
    static final DocxNode ABSENT = new DocxNode("", new String[0], "");

    private static final Set<String> OFF = Set.of("0", "false", "off");

    private String tag;
    /** Names and values in turn. */
    private String[] attributes;

    private final String characters;
    private @Nullable DocxNode parent;
    private @Nullable DocxNode first;
    private @Nullable DocxNode last;
    private @Nullable DocxNode previous;
    private @Nullable DocxNode next;
    private boolean modified;

    DocxNode(String tag, String[] attributes, String characters) {
        this.tag = tag;
        this.attributes = attributes;
        this.characters = characters;
    }

    /** A new element of Word's own, with the names and values of its attributes in turn. */
    static DocxNode of(String name, String... attributes) {
        String[] prefixed = attributes.clone();
        for (int i = 0; i < prefixed.length; i += 2) {
            prefixed[i] = "w:" + prefixed[i];
        }
        return new DocxNode("w:" + name, prefixed, "");
    }

    static DocxNode ofText(String text) {
        return new DocxNode("", ABSENT.attributes, text);
    }

    @SuppressWarnings("ReferenceEquality") // A node is one place in one tree.
    boolean exists() {
        return this != ABSENT;
    }

    /** With its prefix; empty for text. */
    String tag() {
        return tag;
    }

    String name() {
        return tag.substring(tag.indexOf(':') + 1);
    }

    boolean is(String name) {
        return hasLocalName(tag, name);
    }

    List<String> attributes() {
        return Arrays.asList(attributes);
    }

    /** An attribute's value, or empty. */
    String get(String attribute) {
        for (int i = 0; i < attributes.length; i += 2) {
            if (hasLocalName(attributes[i], attribute)) {
                return attributes[i + 1];
            }
        }
        return "";
    }

    int number(String attribute, int otherwise) {
        return NumberUtils.toInt(get(attribute), otherwise);
    }

    String value() {
        return get("val");
    }

    /** Whether a switch such as italics is there and not turned off. */
    boolean isOn() {
        return exists() && !OFF.contains(value());
    }

    String text() {
        StringBuilder text = new StringBuilder(characters);
        nodes().forEach(node -> text.append(node.text()));
        return text.toString();
    }

    DocxNode parent() {
        return parent == null ? ABSENT : parent;
    }

    /** The nearest element of a name around this one. */
    DocxNode ancestor(String name) {
        return parent == null || parent.is(name) ? parent() : parent.ancestor(name);
    }

    boolean isWithin(DocxNode other) {
        return equals(other) || (parent != null && parent.isWithin(other));
    }

    /** The next element. */
    DocxNode next() {
        return next == null ? ABSENT : next.tag.isEmpty() ? next.next() : next;
    }

    DocxNode previous() {
        return previous == null ? ABSENT : previous.tag.isEmpty() ? previous.previous() : previous;
    }

    /** The elements and the text in it. */
    List<DocxNode> nodes() {
        return children(node -> true);
    }

    List<DocxNode> children() {
        return children(node -> !node.tag.isEmpty());
    }

    List<DocxNode> children(String name) {
        return children(node -> node.is(name));
    }

    DocxNode child(String name) {
        for (DocxNode node = first; node != null; node = node.next) {
            if (node.is(name)) {
                return node;
            }
        }
        return ABSENT;
    }

    /** The descendants that pass a test, in document order, without those that lie within another. */
    List<DocxNode> find(Predicate<DocxNode> wanted) {
        List<DocxNode> found = new ArrayList<>();
        find(wanted, found);
        return found;
    }

    List<DocxNode> find(String name) {
        return find(node -> node.is(name));
    }

    /** Whether anything in it has changed since it was read. */
    boolean isModified() {
        return modified;
    }

    /** Sets an attribute by its full name. */
    DocxNode set(String attribute, String value) {
        remove(attribute.substring(attribute.indexOf(':') + 1));
        attributes = ArrayUtils.addAll(attributes, attribute, value);
        return this;
    }

    void remove(String attribute) {
        for (int i = attributes.length - 2; i >= 0; i -= 2) {
            attributes =
                    hasLocalName(attributes[i], attribute) ? ArrayUtils.removeAll(attributes, i, i + 1) : attributes;
        }
        touch();
    }

    void rename(String name) {
        tag = "w:" + name;
        touch();
    }

    /** Appends nodes, and returns itself. */
    DocxNode add(DocxNode... nodes) {
        for (DocxNode node : nodes) {
            node.detach();
            link(node, last);
        }
        return touch();
    }

    void addFirst(DocxNode node) {
        node.detach();
        link(node, null);
        touch();
    }

    /** Puts a node after this one, and returns it. */
    DocxNode insertAfter(DocxNode node) {
        node.detach();
        parent().touch().link(node, this);
        return node;
    }

    DocxNode insertBefore(DocxNode node) {
        node.detach();
        parent().touch().link(node, previous);
        return node;
    }

    void detach() {
        DocxNode owner = parent;
        if (owner != null) {
            owner.touch().join(previous, next);
            parent = null;
            previous = null;
            next = null;
        }
    }

    /** The same element, empty. */
    DocxNode shell() {
        return new DocxNode(tag, attributes, characters);
    }

    DocxNode copy() {
        return copy(null);
    }

    /** A copy that notes which node stands for which. */
    DocxNode copy(@Nullable Map<DocxNode, DocxNode> copies) {
        DocxNode copy = shell();
        nodes().forEach(node -> copy.load(node.copy(copies)));
        if (copies != null) {
            copies.put(this, copy);
        }
        return copy;
    }

    /** Appends a node as part of what was read. */
    void load(DocxNode node) {
        link(node, last);
    }

    private List<DocxNode> children(Predicate<DocxNode> wanted) {
        List<DocxNode> children = new ArrayList<>();
        for (DocxNode node = first; node != null; node = node.next) {
            if (wanted.test(node)) {
                children.add(node);
            }
        }
        return children;
    }

    private void find(Predicate<DocxNode> wanted, List<DocxNode> found) {
        for (DocxNode node = first; node != null; node = node.next) {
            if (wanted.test(node)) {
                found.add(node);
            } else {
                node.find(wanted, found);
            }
        }
    }

    private void link(DocxNode node, @Nullable DocxNode after) {
        if (!exists() || !node.exists()) {
            throw new IllegalStateException("an element of the Word document is missing");
        }
        DocxNode following = after == null ? first : after.next;
        node.parent = this;
        join(after, node);
        join(node, following);
    }

    private void join(@Nullable DocxNode left, @Nullable DocxNode right) {
        if (left == null) {
            first = right;
        } else {
            left.next = right;
        }
        if (right == null) {
            last = left;
        } else {
            right.previous = left;
        }
    }

    private DocxNode touch() {
        for (DocxNode node = this; node != null && node.exists(); node = node.parent) {
            node.modified = true;
        }
        return this;
    }

    private static boolean hasLocalName(String qualified, String name) {
        int prefix = qualified.length() - name.length();
        return qualified.endsWith(name) && (prefix == 0 || qualified.charAt(prefix - 1) == ':');
    }
}
