package org.gnn4j.io;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.net.URI;
import java.net.URLConnection;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/**
 * A published file whose content is known beforehand.
 *
 * @param blobId what {@code git hash-object} prints, so that a pin can be checked against the authors' repository
 */
record PinnedFile(String name, String blobId) {
    /** Twice the largest pinned file. */
    static final int MAX_BYTES = 34 << 20;

    private static final int TIMEOUT_MILLIS = 30_000;

    boolean isIntactIn(Path folder) throws IOException {
        Path file = folder.resolve(name);
        return Files.isRegularFile(file)
                && Files.size(file) <= MAX_BYTES
                && blobId.equals(blobIdOf(Files.readAllBytes(file)));
    }

    /** Returns the content, once it is known to be the pinned one. */
    byte[] download(URI address, PublicGraphs.Progress progress) throws IOException {
        URLConnection connection = HttpsProxy.open(address, System.getenv());
        connection.setConnectTimeout(TIMEOUT_MILLIS);
        connection.setReadTimeout(TIMEOUT_MILLIS);
        ByteArrayOutputStream received = new ByteArrayOutputStream();
        try (InputStream in = connection.getInputStream()) {
            byte[] chunk = new byte[1 << 16];
            for (int count = 0; count >= 0; count = in.read(chunk)) {
                if (Thread.currentThread().isInterrupted()) {
                    throw new InterruptedIOException("interrupted");
                }
                received.write(chunk, 0, count);
                if (received.size() > MAX_BYTES) {
                    throw new IOException("the server sent more than " + (MAX_BYTES >> 20) + " MiB");
                }
                progress.received(name, received.size(), connection.getContentLengthLong());
            }
        }
        byte[] content = received.toByteArray();
        String found = blobIdOf(content);
        if (!found.equals(blobId)) {
            throw new IOException(
                    "the " + content.length + " bytes received have the hash " + found + ", expected " + blobId);
        }
        return content;
    }

    static String blobIdOf(byte[] content) {
        try {
            MessageDigest sha1 = MessageDigest.getInstance("SHA-1");
            sha1.update(("blob " + content.length + "\0").getBytes(StandardCharsets.US_ASCII));
            return HexFormat.of().formatHex(sha1.digest(content));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java platform has SHA-1", e);
        }
    }
}
