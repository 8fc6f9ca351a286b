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
import org.gnn4j.graph.Snapshot;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.model.Architecture;
import org.gnn4j.train.ModelSnapshot;

/** A model in safetensors, with what guards it: the format's name and version, and a checksum of every byte. */
final class ModelFormat {
    private static final String NAME = "gnn4j";
    private static final int VERSION = 1;

    /** Stands in the checksum's place while it is computed. */
    private static final String BLANK = "0".repeat(64);

    private ModelFormat() {}

    static byte[] toBytes(ModelSnapshot model) throws IOException {
        Map<String, String> metadata = new LinkedHashMap<>();
        metadata.put("format", NAME);
        metadata.put("version", Integer.toString(VERSION));
        metadata.put("sha256", BLANK);
        metadata.putAll(ModelMetadata.of(model));
        Map<String, Safetensors.Tensor> tensors = new LinkedHashMap<>();
        for (Map.Entry<String, DenseMatrix> weight : model.weights().entrySet()) {
            tensors.put(weight.getKey(), Safetensors.Tensor.of(weight.getValue()));
        }
        byte[] file = Safetensors.toBytes(metadata, tensors);
        replaceFirst(file, BLANK, HexFormat.of().formatHex(sha256().digest(file)));
        return file;
    }

    static ModelSnapshot read(InputStream in, Architecture[] own) throws IOException {
        MessageDigest digest = sha256();
        Safetensors file = Safetensors.open(new DigestInputStream(in, digest));
        Snapshot metadata = file.metadata();
        requireKnownFormat(metadata);
        String checksum = metadata.text("sha256");
        byte[] head = file.head();
        replaceFirst(head, checksum, BLANK);
        digest.reset(); // It has seen the header with the checksum in it.
        digest.update(head);
        Map<String, DenseMatrix> weights = new LinkedHashMap<>();
        for (Map.Entry<String, Safetensors.Tensor> tensor : file.readTensors().entrySet()) {
            weights.put(tensor.getKey(), tensor.getValue().toMatrix());
        }
        if (!HexFormat.of().formatHex(digest.digest()).equals(checksum)) {
            throw new IOException("is damaged: its content does not match its checksum; copy or save the file again");
        }
        return ModelMetadata.read(metadata, weights, own);
    }

    private static void requireKnownFormat(Snapshot metadata) throws IOException {
        if (!NAME.equals(metadata.toMap().get("format"))) {
            throw new IOException(
                    "is a safetensors file, but no gnn4j model, or a damaged one; weights that another program saved must be imported first");
        }
        String version = metadata.text("version");
        if (!version.equals(Integer.toString(VERSION))) {
            throw new IOException(
                    "has format version " + TableReader.quote(version) + ", but this release reads only version "
                            + VERSION + "; it is from a newer gnn4j, so upgrade, or else it is damaged");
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
