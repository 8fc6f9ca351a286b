package org.gnn4j.io.weights;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.gnn4j.io.numpy.FloatType;
import org.gnn4j.io.text.Heap;
import org.gnn4j.io.text.JsonReader;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.support.Json;
import org.gnn4j.support.Snapshot;

/** The safetensors format, for floats: the length of a JSON header, that header, and the tensors' data. */
public final class Safetensors {
    private static final String METADATA = "__metadata__";

    /** The format's own limit. */
    private static final int MOST_HEADER_BYTES = 100_000_000;

    private static final int MOST_BYTES = 2_000_000_000;

    private final byte[] head;
    private final Snapshot header;
    private final InputStream data;

    /** Values in row-major order. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Tensor(List<Integer> shape, float[] values) {
        static Tensor of(DenseMatrix matrix) {
            float[] values = new float[matrix.rows() * matrix.columns()];
            for (int row = 0; row < matrix.rows(); row++) {
                System.arraycopy(matrix.values(), matrix.offset(row), values, row * matrix.columns(), matrix.columns());
            }
            return new Tensor(List.of(matrix.rows(), matrix.columns()), values);
        }

        /** The last dimension gives the columns, and all others the rows. */
        public DenseMatrix toMatrix() {
            int columns = shape.isEmpty() ? 1 : shape.get(shape.size() - 1);
            DenseMatrix matrix = DenseMatrix.zeros(values.length / Math.max(1, columns), columns);
            for (int row = 0; row < matrix.rows(); row++) {
                matrix.setRow(row, values, row * columns);
            }
            return matrix;
        }
    }

    private Safetensors(byte[] head, Snapshot header, InputStream data) {
        this.head = head;
        this.header = header;
        this.data = data;
    }

    /** Reads the header. A malformed one may also give an {@link IllegalArgumentException}, here or later. */
    public static Safetensors open(InputStream in) throws IOException {
        byte[] prefix = readExactly(in, Long.BYTES);
        long length = headerLength(prefix);
        if (length < 2 || length > MOST_HEADER_BYTES) {
            throw new IOException("is not a safetensors file, or its first bytes are damaged");
        }
        byte[] json = readExactly(in, (int) length);
        byte[] head = ByteBuffer.allocate(prefix.length + json.length)
                .put(prefix)
                .put(json)
                .array();
        try {
            return new Safetensors(head, Snapshot.of("the header", JsonReader.parse(json)), in);
        } catch (IOException malformed) {
            throw new IOException("its header is damaged: " + malformed.getMessage(), malformed);
        }
    }

    /** The bytes before the data. */
    byte[] head() {
        return head.clone();
    }

    /** Names and their texts; there may be none. */
    Snapshot metadata() {
        return header.has(METADATA) ? header.part(METADATA) : new Snapshot();
    }

    /** The tensors' names, in a new list. */
    List<String> names() {
        List<String> names = new ArrayList<>(header.toMap().keySet());
        names.remove(METADATA);
        return names;
    }

    /** Reads the rest of the stream, and returns the tensors in the order of their data. All must be F32. */
    public Map<String, Tensor> readTensors() throws IOException {
        return readTensors(List.of(FloatType.F32));
    }

    /** The same for tensors of these types, each rounded to the nearest float. */
    Map<String, Tensor> readTensors(List<FloatType> types) throws IOException {
        List<String> names = names();
        names.sort((a, b) -> Arrays.compare(offsets(a), offsets(b)));
        Map<String, Tensor> tensors = new LinkedHashMap<>();
        long at = 0;
        for (String name : names) {
            FloatType type = typeOf(name, types);
            Tensor tensor = readTensor(name, type, at);
            tensors.put(name, tensor);
            at += (long) type.bytes * tensor.values().length;
        }
        if (data.read() >= 0) {
            throw new IOException("is damaged: more bytes follow the last tensor");
        }
        return tensors;
    }

    private FloatType typeOf(String name, List<FloatType> types) throws IOException {
        String found = header.part(name).text("dtype");
        for (FloatType type : types) {
            if (type.name().equals(found)) {
                return type;
            }
        }
        String expected = types.stream().map(FloatType::name).collect(Collectors.joining(" or "));
        throw new IOException(
                "the tensor '" + name + "' holds " + found + "; expected " + expected + ", so save it as float32");
    }

    private Tensor readTensor(String name, FloatType type, long at) throws IOException {
        List<Integer> shape = new ArrayList<>();
        double bytes = type.bytes;
        boolean whole = true;
        for (double size : header.part(name).numbers("shape")) {
            shape.add((int) size);
            bytes *= size;
            whole &= size >= 0 && size == (int) size;
        }
        if (!whole || !Arrays.equals(offsets(name), new double[] {(double) at, at + bytes})) {
            throw new IOException("is damaged: the shape and the offsets of the tensor '" + name + "' do not agree");
        }
        requireRoom(at + bytes);
        Heap.require("reading the tensors", 3 * (at + (long) bytes) * Float.BYTES / Math.min(Float.BYTES, type.bytes));
        return new Tensor(List.copyOf(shape), type.decode(littleEndian(readExactly(data, (int) bytes))));
    }

    private double[] offsets(String name) {
        return header.part(name).numbers("data_offsets");
    }

    /** Returns a whole file. The metadata comes first, and both maps keep their order. */
    public static byte[] toBytes(Map<String, String> metadata, Map<String, Tensor> tensors) throws IOException {
        Snapshot header = new Snapshot().put(METADATA, metadata);
        long at = 0;
        for (Map.Entry<String, Tensor> tensor : tensors.entrySet()) {
            long end = at + (long) Float.BYTES * tensor.getValue().values().length;
            header.put(
                    tensor.getKey(),
                    new Snapshot()
                            .put("dtype", "F32")
                            .put("shape", tensor.getValue().shape())
                            .put("data_offsets", List.of(at, end)));
            at = end;
        }
        byte[] json = Json.write(header.toMap()).getBytes(UTF_8);
        if (json.length > MOST_HEADER_BYTES) {
            throw new IOException("the header is over safetensors' limit of " + MOST_HEADER_BYTES + " bytes");
        }
        requireRoom((double) at);
        // Readers that map the file want the data aligned.
        byte[] padding = " ".repeat(-json.length & 7).getBytes(UTF_8);
        byte[] file = new byte[Long.BYTES + json.length + padding.length + (int) at];
        FloatBuffer floats = littleEndian(file)
                .putLong((long) json.length + padding.length)
                .put(json)
                .put(padding)
                .asFloatBuffer();
        for (Tensor tensor : tensors.values()) {
            floats.put(tensor.values());
        }
        return file;
    }

    /** Overwrites a text where it first stands in a file's header, if the replacement is as long. */
    static void replaceInHeader(byte[] file, String text, String replacement) {
        int at = new String(file, 0, Long.BYTES + (int) headerLength(file), ISO_8859_1).indexOf(text);
        if (at >= 0 && text.length() == replacement.length()) {
            System.arraycopy(replacement.getBytes(ISO_8859_1), 0, file, at, replacement.length());
        }
    }

    private static long headerLength(byte[] file) {
        return littleEndian(file).getLong();
    }

    private static void requireRoom(double bytes) throws IOException {
        if (bytes > MOST_BYTES) {
            throw new IOException("the tensors are over the limit of " + MOST_BYTES + " bytes");
        }
    }

    /** Allocates as the bytes arrive, so a false length costs nothing. */
    private static byte[] readExactly(InputStream in, int count) throws IOException {
        byte[] bytes = in.readNBytes(count);
        if (bytes.length < count) {
            throw new IOException("truncated: the data ends early; copy or save the file again");
        }
        return bytes;
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
