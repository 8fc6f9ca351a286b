package org.gnn4j.io.weights;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gnn4j.io.text.Excerpts;
import org.gnn4j.io.text.JsonReader;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.support.Json;
import org.gnn4j.support.Snapshot;

/**
 * Matrices and named JSON values in safetensors, with what guards them: the format's name and version, and a checksum of every byte.
 *
 * @param version the one that is written; each earlier one is read too
 * @param what such a file holds, for messages
 * @param advice for one who gave another kind of file
 */
public record SealedFormat(String name, int version, String what, String advice) {
    public static final SealedFormat MODEL = new SealedFormat(
            "gnn4j",
            2,
            "model",
            "weights that another program saved must be imported first, and a checkpoint must be resumed to give a model");
    public static final SealedFormat CHECKPOINT =
            new SealedFormat("gnn4j-checkpoint", 2, "checkpoint", "a saved model cannot be resumed");

    /** Stands in the checksum's place while it is computed. */
    private static final String BLANK = "0".repeat(64);

    public record Content(Snapshot parts, Map<String, DenseMatrix> matrices) {}

    public byte[] toBytes(Map<String, ?> parts, Map<String, DenseMatrix> matrices) throws IOException {
        Map<String, String> metadata = new LinkedHashMap<>();
        metadata.put("format", name);
        metadata.put("version", Integer.toString(version));
        metadata.put("sha256", BLANK);
        parts.forEach((part, value) -> metadata.put(part, Json.write(value)));
        Map<String, Safetensors.Tensor> tensors = new LinkedHashMap<>();
        for (Map.Entry<String, DenseMatrix> matrix : matrices.entrySet()) {
            tensors.put(matrix.getKey(), Safetensors.Tensor.of(matrix.getValue()));
        }
        byte[] file = Safetensors.toBytes(metadata, tensors);
        Safetensors.replaceInHeader(file, BLANK, HexFormat.of().formatHex(sha256().digest(file)));
        return file;
    }

    public Content read(InputStream in) throws IOException {
        MessageDigest digest = sha256();
        Safetensors file = Safetensors.open(new DigestInputStream(in, digest));
        Snapshot metadata = file.metadata();
        requireKnownFormat(metadata);
        String checksum = metadata.text("sha256");
        byte[] head = file.head();
        Safetensors.replaceInHeader(head, checksum, BLANK); // If it is not there, the digest will not match.
        digest.reset(); // It has seen the header with the checksum in it.
        digest.update(head);
        Map<String, DenseMatrix> matrices = new LinkedHashMap<>();
        for (Map.Entry<String, Safetensors.Tensor> tensor : file.readTensors().entrySet()) {
            matrices.put(tensor.getKey(), tensor.getValue().toMatrix());
        }
        if (!HexFormat.of().formatHex(digest.digest()).equals(checksum)) {
            throw new IOException("is damaged: its content does not match its checksum; copy or save the file again");
        }
        Map<String, String> texts = metadata.asTexts();
        texts.keySet().removeAll(List.of("format", "version", "sha256"));
        Map<String, Object> parts = new LinkedHashMap<>();
        for (Map.Entry<String, String> text : texts.entrySet()) {
            parts.put(text.getKey(), JsonReader.parse(text.getValue().getBytes(StandardCharsets.UTF_8)));
        }
        return new Content(Snapshot.of("the file", parts), matrices);
    }

    private void requireKnownFormat(Snapshot metadata) throws IOException {
        if (!name.equals(metadata.toMap().get("format"))) {
            throw new IOException("is a safetensors file, but no gnn4j " + what + ", or a damaged one; " + advice);
        }
        String found = metadata.text("version");
        if (!found.matches("[1-9]") || Integer.parseInt(found) > version) {
            throw new IOException(
                    "has format version " + Excerpts.quote(found) + ", but this release reads only up to version "
                            + version + "; it is from a newer gnn4j, so upgrade, or else it is damaged");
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
