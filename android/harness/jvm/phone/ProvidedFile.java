// A document in another app's provider, which a check can make misbehave in the ways that real ones do.
package phone;

import android.database.Cursor;
import android.net.Uri;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

public final class ProvidedFile extends Uri {
    public enum Fault {
        NONE, GONE, FORBIDDEN, CRASHED, BUGGY, FULL, FAILS_ON_CLOSING, ENDLESS, NO_ROWS, NO_CURSOR, NO_QUERIES
    }

    private static final List<String> COLUMNS = List.of("document_id", "_size", "_display_name");
    /** A pipe gives fewer bytes than were asked for. */
    private static final int MOST_AT_ONCE = 3;

    public final String name;
    public Fault fault = Fault.NONE;
    public List<String> modes = List.of("w", "wt", "rwt");
    public boolean canBeDeleted = true;
    /** How many streams and cursors are open. */
    public int unclosed;
    /** Null once it has been deleted. */
    private byte[] bytes;

    public ProvidedFile(String name, String text) {
        this.name = name;
        bytes = text.getBytes(StandardCharsets.UTF_8);
    }

    /** Returns null once it has been deleted. */
    public String text() { return bytes == null ? null : new String(bytes, StandardCharsets.UTF_8); }

    public void delete() {
        if (!canBeDeleted) {
            throw new UnsupportedOperationException("Delete not supported");
        }
        bytes = null;
    }

    /** Returns false if Android would give null for the stream. */
    private boolean open() throws FileNotFoundException {
        switch (fault) {
            case GONE -> throw new FileNotFoundException();
            case FORBIDDEN -> throw new SecurityException("Permission Denial");
            case BUGGY -> throw new IllegalStateException();
            case CRASHED -> { return false; }
            default -> unclosed++;
        }
        return true;
    }

    public InputStream openToRead() throws FileNotFoundException {
        return !open() ? null : new InputStream() {
            private int at;

            @Override public int read() {
                return fault == Fault.ENDLESS ? 'x' : at < bytes.length ? bytes[at++] & 0xff : -1;
            }

            @Override public int read(byte[] into, int offset, int length) throws IOException {
                return super.read(into, offset, Math.min(length, MOST_AT_ONCE));
            }

            @Override public void close() { unclosed--; }
        };
    }

    /** From Android 10 only a mode with a "t" empties the file. */
    public OutputStream openToWrite(String mode) throws FileNotFoundException {
        if (!modes.contains(mode)) {
            throw new FileNotFoundException("Unsupported mode: " + mode);
        }
        if (!open()) {
            return null;
        }
        if (mode.contains("t") || !Rules.hasApi(29)) {
            bytes = new byte[0];
        }
        return new OutputStream() {
            private int at;

            @Override public void write(int value) throws IOException { write(new byte[] {(byte) value}); }

            @Override public void write(byte[] from, int start, int length) throws IOException {
                int fits = fault == Fault.FULL ? Math.min(length, MOST_AT_ONCE - at) : length;
                bytes = Arrays.copyOf(bytes, Math.max(bytes.length, at + fits));
                System.arraycopy(from, start, bytes, at, fits);
                at += fits;
                if (fits < length) {
                    throw new IOException("write failed: ENOSPC (No space left on device)");
                }
            }

            @Override public void close() throws IOException {
                unclosed--;
                if (fault == Fault.FAILS_ON_CLOSING) {
                    throw new IOException();
                }
            }
        };
    }

    /** It gives every column, whichever were asked for. */
    public Cursor query() {
        if (fault == Fault.NO_QUERIES) {
            throw new UnsupportedOperationException();
        } else if (fault == Fault.NO_CURSOR) {
            return null;
        }
        unclosed++;
        return new Cursor() {
            private boolean isOnRow;

            @Override public boolean moveToFirst() { return isOnRow = fault != Fault.NO_ROWS; }

            @Override public int getColumnIndexOrThrow(String column) {
                Rules.require(COLUMNS.contains(column), "there is no stand-in for the column " + column);
                return COLUMNS.indexOf(column);
            }

            @Override public String getString(int column) {
                Rules.require(isOnRow, "a cursor was read while it was on no row");
                return List.of("7", String.valueOf(bytes.length), name).get(column);
            }

            @Override public void close() { unclosed--; }
        };
    }
}
