package dev.citegate.catalog.retraction;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.catalog.Notice;
import dev.citegate.catalog.Provider;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * The rows in a form that is searched where it lies, with no parsing up front. After a checksum and a header come the
 * rows, then a sorted table whose entries each hold the hash of a DOI, PMID or title and the offset of its row.
 */
final class WatchIndex {
    private static final int STAMP_AT = 8;
    private static final int DATE_AT = 16;
    private static final int TABLE_OFFSET_AT = 24;
    private static final int HEADER_SIZE = 28;

    private final ByteBuffer bytes;

    private WatchIndex(ByteBuffer bytes) {
        this.bytes = bytes;
    }

    /** The index in these bytes, if they are whole and were made from the CSV that has this stamp. */
    static Optional<WatchIndex> of(ByteBuffer bytes, long stamp) {
        boolean sound =
                bytes.limit() >= HEADER_SIZE && bytes.getLong(STAMP_AT) == stamp && bytes.getLong(0) == checksum(bytes);
        return sound ? Optional.of(new WatchIndex(bytes)) : Optional.empty();
    }

    static WatchIndex build(List<WatchRow> rows, long stamp, LocalDate date) throws IOException {
        ByteArrayOutputStream buffer = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(buffer);
        out.write(new byte[HEADER_SIZE]);
        LongStream.Builder table = LongStream.builder();
        for (WatchRow row : rows) {
            int offset = out.size();
            Stream.of(row.doi(), row.pmid(), row.title())
                    .filter(key -> !key.isEmpty())
                    .forEach(key -> table.add(firstEntryFor(key) | offset));
            write(row, out);
        }
        int tableOffset = out.size();
        for (long entry : table.build().sorted().toArray()) {
            out.writeLong(entry);
        }
        ByteBuffer bytes = ByteBuffer.wrap(buffer.toByteArray());
        bytes.putLong(STAMP_AT, stamp).putLong(DATE_AT, date.toEpochDay()).putInt(TABLE_OFFSET_AT, tableOffset);
        return new WatchIndex(bytes.putLong(0, checksum(bytes)));
    }

    byte[] bytes() {
        byte[] all = new byte[bytes.limit()];
        bytes.get(0, all);
        return all;
    }

    LocalDate date() {
        return LocalDate.ofEpochDay(bytes.getLong(DATE_AT));
    }

    /** The rows that have this DOI, PMID or title, and now and then another with the same hash. */
    List<WatchRow> candidates(String key) {
        int table = bytes.getInt(TABLE_OFFSET_AT);
        long first = firstEntryFor(key);
        int low = 0;
        int high = (bytes.limit() - table) / Long.BYTES;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (bytes.getLong(table + middle * Long.BYTES) < first) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        List<WatchRow> rows = new ArrayList<>();
        for (int at = table + low * Long.BYTES;
                at < bytes.limit() && bytes.getInt(at) == key.hashCode();
                at += Long.BYTES) {
            rows.add(read(bytes.duplicate().position(bytes.getInt(at + Integer.BYTES))));
        }
        return rows;
    }

    private static long firstEntryFor(String key) {
        return (long) key.hashCode() << Integer.SIZE;
    }

    private static long checksum(ByteBuffer bytes) {
        CRC32 sum = new CRC32();
        sum.update(bytes.duplicate().position(STAMP_AT));
        return sum.getValue();
    }

    private static void write(WatchRow row, DataOutputStream out) throws IOException {
        Notice notice = row.notice();
        String date = notice.date().map(LocalDate::toString).orElse("");
        out.writeShort(row.year());
        for (String text : List.of(
                row.doi(),
                row.pmid(),
                row.title(),
                row.authors(),
                row.noticePmid(),
                notice.kind().name(),
                date,
                notice.reason(),
                notice.doi())) {
            byte[] encoded = text.getBytes(UTF_8);
            out.writeInt(encoded.length);
            out.write(encoded);
        }
    }

    private static WatchRow read(ByteBuffer in) {
        int year = in.getShort();
        return new WatchRow(
                text(in),
                text(in),
                text(in),
                year,
                text(in),
                text(in),
                new Notice(
                        Notice.Kind.valueOf(text(in)),
                        Optional.of(text(in)).filter(date -> !date.isEmpty()).map(LocalDate::parse),
                        text(in),
                        text(in),
                        Provider.RETRACTION_WATCH));
    }

    private static String text(ByteBuffer in) {
        byte[] encoded = new byte[in.getInt()];
        in.get(encoded);
        return new String(encoded, UTF_8);
    }
}
