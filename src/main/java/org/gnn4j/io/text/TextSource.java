package org.gnn4j.io.text;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.file.Path;
import java.util.Locale;
import java.util.zip.GZIPInputStream;

/** The characters of a plain or gzipped file. Unlike a {@code Reader}, it hands over all that precedes a bad byte. */
public final class TextSource implements Closeable {
    /** Tables pack 3 to 100 times smaller; only one endless repetition comes near deflate's best, 1,032. */
    static final int MOST_PACKING = 500;

    private static final long ALWAYS_UNPACKED = 64 << 20;
    private static final int CHUNK = 1 << 16;

    private final InputStream in;
    private final CharsetDecoder decoder;
    private final ByteBuffer bytes = ByteBuffer.allocate(CHUNK).limit(0);
    private boolean ended;

    public TextSource(InputStream in, Charset encoding) {
        this.in = in;
        this.decoder = encoding.newDecoder();
    }

    /** Unpacks the bytes of a file whose name ends in {@code .gz}. */
    public static InputStream unpacked(Path file, InputStream raw) throws IOException {
        try {
            return file.toString().toLowerCase(Locale.ROOT).endsWith(".gz") ? new Unpacker(raw) : raw;
        } catch (IOException notGzip) {
            raw.close();
            throw notGzip;
        }
    }

    public static IOException interruption() {
        return new InterruptedIOException("reading was interrupted");
    }

    /** Reads into a part of the buffer that has room for two characters. Returns how many, or -1 at the end. */
    int read(char[] buffer, int from, int to) throws IOException {
        if (Thread.currentThread().isInterrupted()) {
            throw interruption();
        }
        CharBuffer out = CharBuffer.wrap(buffer, from, to - from);
        while (true) {
            boolean malformed = decoder.decode(bytes, out, ended).isError();
            if (out.position() > from) {
                return out.position() - from;
            }
            if (malformed) {
                throw new IOException("the text is not " + decoder.charset()
                        + "; save it as UTF-8, or name its encoding, as in --encoding windows-1252 or UTF-16");
            }
            if (ended) {
                return -1;
            }
            bytes.compact();
            int count = in.read(bytes.array(), bytes.position(), bytes.remaining());
            ended = count < 0;
            bytes.limit(bytes.position() + Math.max(count, 0)).rewind();
        }
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    private static final class Unpacker extends GZIPInputStream {
        Unpacker(InputStream packed) throws IOException {
            super(packed, CHUNK);
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            if (inf.getBytesWritten() > ALWAYS_UNPACKED + MOST_PACKING * inf.getBytesRead()) {
                throw new IOException("it unpacks to over " + MOST_PACKING
                        + " times its size, which is the limit; if that is intended, unpack it first");
            }
            return super.read(buffer, offset, length);
        }
    }
}
