package org.gnn4j.benchmarks;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.ejml.concurrency.EjmlConcurrency;
import org.gnn4j.graph.Graph;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.support.Json;
import org.gnn4j.train.Predictions;

/**
 * The comparison's long-lived JVM. {@code Timer THREADS} answers each line of its input with a line of JSON.
 *
 * <p>A line is {@code export ADJACENCY FILE}, or else the least seconds and calls to time, followed by one of these.
 * Tabs separate the words.
 *
 * <pre>
 * epoch JOB THREADS
 * predict REQUEST
 * sparse|ejml-sparse ADJACENCY WIDTH
 * dense|ejml-dense LAYER ORIENTATION
 * arithmetic|memory
 * </pre>
 */
public final class Timer {
    private final Workers workers;
    private final Map<Dataset, Graph> graphs = new EnumMap<>(Dataset.class);
    private final Map<Adjacency, CsrMatrix> adjacencies = new EnumMap<>(Adjacency.class);

    // The last task stays prepared, because the rounds ask for it again.
    private List<String> task = List.of();
    private Runnable call;
    private final Map<String, Object> facts = new LinkedHashMap<>();

    private Timer(Workers workers) {
        this.workers = workers;
    }

    public static void main(String[] args) throws IOException {
        int threads = Integer.parseInt(args[0]);
        EjmlConcurrency.setMaxThreads(threads);
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        try (Workers workers = Workers.of(threads)) {
            Timer timer = new Timer(workers);
            for (String line = input.readLine(); line != null; line = input.readLine()) {
                System.out.println(Json.write(timer.answer(List.of(line.split("\t", -1)))));
            }
        }
    }

    private Map<String, Object> answer(List<String> words) throws IOException {
        if (words.get(0).equals("export")) {
            return export(adjacency(words.get(1)), Path.of(words.get(2)));
        }
        Stopwatch stopwatch = new Stopwatch(Double.parseDouble(words.get(0)), Integer.parseInt(words.get(1)));
        CompilationMXBean jit = ManagementFactory.getCompilationMXBean();
        long start = System.nanoTime(), compiledBefore = jit.getTotalCompilationTime();
        Map<String, Object> answer = new LinkedHashMap<>();
        if (words.get(2).equals("epoch")) {
            train(Job.valueOf(words.get(3)), Integer.parseInt(words.get(4)), stopwatch);
        } else {
            prepare(words.subList(2, words.size()));
            stopwatch.repeat(call);
            answer.putAll(facts);
        }
        answer.put("millis", stopwatch.steadyMillis());
        answer.put("jitShare", (jit.getTotalCompilationTime() - compiledBefore) * 1e6 / (System.nanoTime() - start));
        answer.put("kernels", Workers.kernels());
        return answer;
    }

    private void train(Job job, int threads, Stopwatch stopwatch) throws IOException {
        if (!graphs.containsKey(job.dataset)) {
            graphs.put(job.dataset, job.dataset.read());
        }
        job.train(graphs.get(job.dataset), threads, epoch -> {
            if (!stopwatch.wantsMoreAfter(epoch.nanos())) {
                throw new CancellationException();
            }
        });
    }

    private void prepare(List<String> words) throws IOException {
        if (words.equals(task)) {
            return;
        }
        task = words;
        facts.clear();
        switch (words.get(0)) {
            case "arithmetic" -> {
                call = Peak.arithmetic(workers);
                facts.put("work", Peak.OPERATIONS);
            }
            case "predict" -> {
                Supplier<Predictions> request = Request.valueOf(words.get(1)).prepare(workers);
                call = () -> Objects.requireNonNull(request.get());
            }
            case "memory" -> {
                call = Peak.memory(workers);
                facts.put("work", Peak.BYTES);
            }
            default -> {
                Product product = product(words.get(0), words.get(1), words.get(2));
                call = product.call();
                call.run();
                facts.put("norm", product.norm().getAsDouble());
            }
        }
    }

    private Product product(String kind, String shape, String variant) throws IOException {
        return switch (kind) {
            case "sparse" -> Product.sparse(workers, adjacency(shape), Integer.parseInt(variant));
            case "ejml-sparse" -> Ejml.sparse(adjacency(shape), Integer.parseInt(variant));
            case "dense" -> Product.dense(workers, Layer.valueOf(shape), Layer.Orientation.valueOf(variant));
            case "ejml-dense" -> Ejml.dense(Layer.valueOf(shape), Layer.Orientation.valueOf(variant));
            default -> throw new IllegalArgumentException("there is no task '" + kind + "'");
        };
    }

    private CsrMatrix adjacency(String name) throws IOException {
        Adjacency adjacency = Adjacency.valueOf(name);
        if (!adjacencies.containsKey(adjacency)) {
            adjacencies.put(adjacency, adjacency.matrix());
        }
        return adjacencies.get(adjacency);
    }

    /** Writes little-endian words: the row count, the row starts and the last row's end, the columns, the values. */
    private static Map<String, Object> export(CsrMatrix matrix, Path file) throws IOException {
        int nonZeros = matrix.nonZeros();
        ByteBuffer words = ByteBuffer.allocate(Integer.BYTES * (2 + matrix.rows() + 2 * nonZeros));
        words.order(ByteOrder.LITTLE_ENDIAN).putInt(matrix.rows()).putInt(0);
        for (int row = 0; row < matrix.rows(); row++) {
            words.putInt(matrix.rowEnd(row));
        }
        for (int entry = 0; entry < nonZeros; entry++) {
            words.putInt(matrix.columnAt(entry));
        }
        for (int entry = 0; entry < nonZeros; entry++) {
            words.putFloat(matrix.valueAt(entry));
        }
        Files.write(file, words.array());
        return Map.of("rows", matrix.rows(), "nonZeros", nonZeros);
    }
}
