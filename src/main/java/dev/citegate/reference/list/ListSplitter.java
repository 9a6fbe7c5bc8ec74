package dev.citegate.reference.list;

import dev.citegate.reference.parse.EntryStart;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Decides at which rows of a list a new entry starts. */
final class ListSplitter {
    /** Text is not wrapped at a greater width than this. */
    private static final int WIDEST_WRAP = 130;

    private static final int LARGEST_GAP_IN_NUMBERS = 20;
    private static final int LOOK_AHEAD = 12;

    private final List<ListRow> rows;
    private final String source;
    /** Whether blank lines part the entries, so that a line break alone seldom does. */
    private final boolean paragraphed;

    private final List<ListItem> items = new ArrayList<>();
    private List<ListRow> open = new ArrayList<>();
    private Optional<ListLabel> openLabel = Optional.empty();
    private boolean openHasDate;
    private int rowsSearched;
    private Optional<ListLabel> lastLabel = Optional.empty();
    private Setting setting = Setting.WRAPPED;

    /** How the lines of one block are set. */
    private enum Setting {
        HANGING,
        ENTRY_PER_LINE,
        WRAPPED
    }

    private ListSplitter(List<ListRow> rows, String source) {
        this.rows = rows;
        this.source = source;
        long blocks = rows.stream().filter(ListRow::opensBlock).count();
        this.paragraphed = blocks > 2 && rows.size() < blocks * LOOK_AHEAD / 2;
    }

    static List<ListItem> split(List<ListRow> rows, String source) {
        ListSplitter splitter = new ListSplitter(rows, source);
        for (int i = 0; i < rows.size(); i++) {
            splitter.take(i);
        }
        return splitter.items;
    }

    private void take(int index) {
        ListRow row = rows.get(index);
        if (row.opensBlock() || index == 0) {
            setting = row.isWholeBlock() ? Setting.WRAPPED : settingOf(index);
        }
        Optional<ListLabel> label = ListLabel.of(row, source).filter(found -> isLabel(found, row));
        if (index == 0 || (row.opensBlock() ? blockStartsEntry(index, label) : lineStartsEntry(index, label))) {
            open = new ArrayList<>();
            openLabel = label;
            openHasDate = false;
            rowsSearched = 0;
            lastLabel = label.isPresent() ? label : lastLabel;
            items.add(new ListItem(open, label));
        }
        open.add(row);
    }

    /** Whether the entry so far has a date or an address. It is seldom asked, so rows are searched only then. */
    private boolean openHasDate() {
        while (!openHasDate && rowsSearched < open.size()) {
            String text = open.get(rowsSearched++).text();
            openHasDate = LineShape.hasDate(text) || LineShape.hasAddress(text);
        }
        return openHasDate;
    }

    /** A number that opens a line may as well be a year, a volume or a page. */
    private boolean isLabel(ListLabel label, ListRow row) {
        if (lastLabel.isEmpty()) {
            boolean opensList = items.isEmpty() || (items.size() == 1 && label.number() == 1 && !openHasDate());
            return switch (label.form()) {
                case BARE -> label.number() == 1 && opensList;
                case BRACKETED, KEY -> row.opensBlock() || opensList;
                default -> label.number() < 1000 && (row.opensBlock() || opensList);
            };
        }
        ListLabel last = lastLabel.get();
        int step = label.number() - last.number();
        if (label.form() == ListLabel.Form.BRACKETED || label.form() == ListLabel.Form.KEY) {
            return row.opensBlock() || label.form() == last.form();
        }
        if (row.opensBlock()) {
            boolean near = Math.abs(step) <= LARGEST_GAP_IN_NUMBERS;
            return near
                    || (label.number() < 1000 && row.length() > LARGEST_GAP_IN_NUMBERS && !standsDirectlyBelow(row));
        }
        boolean named = EntryStart.isName(row.text().substring(label.length()));
        return label.form() == last.form()
                && label.length() < row.length()
                && (step == 1 || (named && Math.abs(step) <= LARGEST_GAP_IN_NUMBERS));
    }

    private boolean blockStartsEntry(int index, Optional<ListLabel> label) {
        ListRow row = rows.get(index);
        ListRow first = open.get(0);
        if (label.isPresent()) {
            return true;
        }
        if (row.opensItem()) {
            boolean numbered = Character.isDigit(row.block().label().charAt(0));
            return !standsDirectlyBelow(row)
                    || !(numbered || (!first.opensItem() && !LineShape.isClosed(above(index))));
        }
        boolean onlyLabel = open.size() == 1
                && openLabel.filter(own -> own.length() == first.length()).isPresent();
        String text = row.text();
        if (hangs(index)) {
            return false;
        }
        if (onlyLabel
                || opensWithStop(text)
                || (EntryStart.isAccessDetail(text) && !LineShape.opensWithDate(text) && !EntryStart.isName(text))) {
            return !onlyLabel && EntryStart.isAccessDetail(first.text());
        }
        return !Character.isLowerCase(text.charAt(0))
                || LineShape.isClosed(above(index))
                || EntryStart.isName(text)
                || LineShape.opensWithDate(text)
                || open.size() > LOOK_AHEAD;
    }

    /** Whether a paragraph is the next line of an entry whose hanging indent was typed, and no annotation. */
    private boolean hangs(int index) {
        ListRow row = rows.get(index);
        String text = row.text();
        return row.indent(source) > open.get(0).indent(source)
                && row.isWholeBlock()
                && row.block().kind() == open.get(0).block().kind()
                && Math.max(row.length(), above(index).length()) <= WIDEST_WRAP
                && !(LineShape.isClosed(above(index)) && LineShape.opensLikeProse(text))
                && !((LineShape.opensWithDate(text) || (EntryStart.isName(text) && LineShape.hasDate(text)))
                        && openHasDate());
    }

    private boolean lineStartsEntry(int index, Optional<ListLabel> label) {
        ListRow row = rows.get(index);
        String text = row.text();
        if (label.isPresent()
                || (text.contains(":") && LineShape.isClosed(above(index)) && LineShape.opensWithCaption(text))) {
            return true;
        }
        if (openLabel.isPresent() || open.get(0).opensItem()) {
            return false;
        }
        if (setting == Setting.HANGING) {
            return row.indent(source) <= open.get(0).indent(source) && !opensWithStop(text);
        }
        if ((EntryStart.isAccessDetail(text) && !EntryStart.isName(text)) || endsAddressAbove(index)) {
            return false;
        }
        if (setting == Setting.ENTRY_PER_LINE) {
            return true;
        }
        String above = above(index);
        boolean plain = EntryStart.isName(text) && LineShape.opensWithDate(text);
        if (!openHasDate()
                || above.endsWith(",")
                || above.endsWith("&")
                || above.endsWith(" and")
                || above.endsWith(" In")) {
            return false;
        }
        return plain || (LineShape.isClosed(above) && (!paragraphed || EntryStart.isName(text)) && opensEntry(index));
    }

    /** Whether a line opens as an entry does, and a date of its own follows before the next such line. */
    private boolean opensEntry(int index) {
        String text = rows.get(index).text();
        if (EntryStart.isDash(text) || (LineShape.opensWithDate(text) && !opensMidSentence(text))) {
            return true;
        }
        if (!EntryStart.isName(text)) {
            return false;
        }
        for (int i = index; i < Math.min(rows.size(), index + LOOK_AHEAD); i++) {
            String line = rows.get(i).text();
            if (i > index
                    && (rows.get(i).opensBlock()
                            || (LineShape.isClosed(above(i))
                                    && EntryStart.isName(line)
                                    && LineShape.opensWithDate(line)))) {
                return false;
            }
            if (LineShape.hasDate(line)) {
                return true;
            }
        }
        return false;
    }

    /** The end of a wrapped title or imprint, which a second date happens to follow. */
    private static boolean opensMidSentence(String text) {
        return Character.isLowerCase(text.charAt(0)) && !EntryStart.isName(text);
    }

    private Setting settingOf(int start) {
        int indent = rows.get(start).indent(source);
        int lines = 0;
        int entries = 0;
        boolean unwrapped = false;
        boolean allClosed = true;
        for (int i = start; i < rows.size() && (i == start || !rows.get(i).opensBlock()); i++) {
            ListRow row = rows.get(i);
            String text = row.text();
            if (row.indent(source) > indent + 1 && !EntryStart.isAccessDetail(text)) {
                return Setting.HANGING;
            }
            if (!EntryStart.isAccessDetail(text)) {
                lines++;
                entries +=
                        (EntryStart.isName(text) && LineShape.hasDate(text)) || LineShape.opensWithDate(text) ? 1 : 0;
                unwrapped |= row.length() > WIDEST_WRAP;
                allClosed &= LineShape.isClosed(text);
            }
        }
        return entries >= 2 && entries * 5 >= lines * 3 && (unwrapped || allClosed)
                ? Setting.ENTRY_PER_LINE
                : Setting.WRAPPED;
    }

    /** One word below a line that ends in an address is the rest of it. */
    private boolean endsAddressAbove(int index) {
        String above = above(index);
        return !rows.get(index).text().contains(" ")
                && !Character.isUpperCase(rows.get(index).text().charAt(0))
                && LineShape.hasAddress(above.substring(above.lastIndexOf(' ') + 1));
    }

    private static boolean opensWithStop(String text) {
        return ".,;:".indexOf(text.charAt(0)) >= 0;
    }

    private String above(int index) {
        return rows.get(index - 1).text();
    }

    /** Whether no blank line parts a row from an entry that is not finished. */
    private boolean standsDirectlyBelow(ListRow row) {

        ListRow last = open.get(open.size() - 1);
        String gap = source.substring(
                last.span().end(), Math.max(last.span().end(), row.span().start()));
        return gap.isBlank() && gap.lines().count() == 1;
    }
}
