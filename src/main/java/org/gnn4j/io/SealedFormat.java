package org.gnn4j.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.support.Snapshot;

/**
 * Matrices and texts in safetensors, with what guards them: the format's name and version, and a checksum of every byte.
 *
 * @param version the one that is written; each earlier one is read too
 * @param what such a file holds, for messages
 * @param advice for one who gave another kind of file
 */
record SealedFormat(String name, int version, String what, String advice) {
    static final SealedFormat MODEL = new SealedFormat(
            "gnn4j",
            2,
            "model",
            "weights that another program saved must be imported first, and a checkpoint must be resumed to give a model");
    static final SealedFormat CHECKPOINT =
            new SealedFormat("gnn4j-checkpoint", 1, "checkpoint", "a saved model cannot be resumed");

    /** Stands in the checksum's place while it is computed. */
    private static final String BLANK = "0".repeat(64);

    record Content(Snapshot texts, Map<String, DenseMatrix> matrices) {}

    byte[] toBytes(Map<String, String> texts, Map<String, DenseMatrix> matrices) throws IOException {
        Map<String, String> metadata = new LinkedHashMap<>();
        metadata.put("format", name);
        metadata.put("version", Integer.toString(version));
        metadata.put("sha256", BLANK);
        metadata.putAll(texts);
        Map<String, Safetensors.Tensor> tensors = new LinkedHashMap<>();
        for (Map.Entry<String, DenseMatrix> matrix : matrices.entrySet()) {
            tensors.put(matrix.getKey(), Safetensors.Tensor.of(matrix.getValue()));
        }
        byte[] file = Safetensors.toBytes(metadata, tensors);
        replaceFirst(file, BLANK, HexFormat.of().formatHex(sha256().digest(file)));
        return file;
    }

    Content read(InputStream in) throws IOException {
        MessageDigest digest = sha256();
        Safetensors file = Safetensors.open(new DigestInputStream(in, digest));
        Snapshot metadata = file.metadata();
        requireKnownFormat(metadata);
        String checksum = metadata.text("sha256");
        byte[] head = file.head();
        replaceFirst(head, checksum, BLANK);
        digest.reset(); // It has seen the header with the checksum in it.
        digest.update(head);
        Map<String, DenseMatrix> matrices = new LinkedHashMap<>();
        for (Map.Entry<String, Safetensors.Tensor> tensor : file.readTensors().entrySet()) {
            matrices.put(tensor.getKey(), tensor.getValue().toMatrix());
        }
        if (!HexFormat.of().formatHex(digest.digest()).equals(checksum)) {
            throw new IOException("is damaged: its content does not match its checksum; copy or save the file again");
        }
        return new Content(metadata, matrices);
    }

    private void requireKnownFormat(Snapshot metadata) throws IOException {
        if (!name.equals(metadata.toMap().get("format"))) {
            throw new IOException("is a safetensors file, but no gnn4j " + what + ", or a damaged one; " + advice);
        }
        String found = metadata.text("version");
        if (!found.matches("[1-9]") || Integer.parseInt(found) > version) {
            throw new IOException(
                    "has format version " + TableReader.quote(found) + ", but this release reads only up to version "
                            + version + "; it is from a newer gnn4j, so upgrade, or else it is damaged");
        }
    }

    /** Overwrites the checksum where it first stands. If it is not there, the digest will not match. */
    private static void replaceFirst(byte[] file, String checksum, String replacement) {
        int headLength = Long.BYTES
                + ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).getInt();
        int at = new String(file, 0, headLength, ISO_8859_1).indexOf(checksum);
        if (at >= 0 && checksum.length() == replacement.length()) {
            System.arraycopy(replacement.getBytes(ISO_8859_1), 0, file, at, replacement.length());
        }
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError("every JDK has SHA-256", impossible);
        }
    }
}
