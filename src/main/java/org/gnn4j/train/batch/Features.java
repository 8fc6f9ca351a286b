package org.gnn4j.train.batch;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gnn4j.autodiff.SparseOperator;
import org.gnn4j.autodiff.Tape;
import org.gnn4j.graph.encode.ScaledRows;
import org.gnn4j.graph.propagate.Neighbourhood;
import org.gnn4j.matrix.Buffers;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Matrix;
import org.gnn4j.matrix.Products;
import org.gnn4j.matrix.Workers;
import org.gnn4j.matrix.pool.MatrixPool;
import org.gnn4j.train.loop.Job;
import org.gnn4j.train.network.Inputs;

/** The whole graph's {@code X}, and perhaps its hops, from which any thread can take a batch's rows. */
final class Features {
    private final Job job;
    private final Matrix x;

    /** {@code M X} and so on, for all nodes. They are all but the last hop. */
    final List<DenseMatrix> wholeHops = new ArrayList<>();

    /** The last hop, for the training and validation nodes alone; null without hops. */
    private DenseMatrix lastHop;

    private int[] rowInLastHop;

    Features(Job job, boolean withHops) {
        this.job = job;
        this.x = job.network()
                .encoding
                .encode(job.network().view(job.graph()), job.graph().nodes());
        if (withHops) {
            computeHops();
        }
    }

    private void computeHops() {
        SparseOperator.Scaled mean =
                Neighbourhood.inPlace(job.graph()).mean(true).scaled().orElseThrow();
        int[] read = job.all().readNodes();
        for (int k = 1; k < job.network().architecture.hops(); k++) {
            wholeHops.add(nextHop(mean, x.rows(), row -> row));
        }
        lastHop = nextHop(mean, read.length, row -> read[row]);
        rowInLastHop = new int[x.rows()];
        for (int row = 0; row < read.length; row++) {
            rowInLastHop[read[row]] = row;
        }
    }

    private DenseMatrix nextHop(SparseOperator.Scaled mean, int rows, IntUnaryOperator nodeOf) {
        Workers workers = job.workers();
        DenseMatrix next = DenseMatrix.zeros(rows, x.columns());
        if (wholeHops.isEmpty()
                && x instanceof ScaledRows scaled
                && scaled.commutesWithMeans()
                && job.graph().features() instanceof DenseMatrix given) {
            // Scaling the means saves a scaled copy of all features.
            Products.multiplyRows(workers, mean.pattern(), nodeOf, mean.left(), 0, given, next);
            workers.forRows(
                    rows,
                    2 * next.rowCost(),
                    (from, to) -> IntStream.range(from, to)
                            .filter(row -> mean.left()[nodeOf.applyAsInt(row)] > 0)
                            .forEach(row -> scaled.scale(next, row)));
        } else {
            DenseMatrix last = wholeHops.isEmpty()
                    ? Tape.forInference(workers).constant(x).compute()
                    : wholeHops.get(wholeHops.size() - 1);
            Products.multiplyRows(workers, mean.pattern(), nodeOf, mean.left(), 0, last, next);
        }
        return next;
    }

    boolean hasHops() {
        return lastHop != null;
    }

    /** The inputs of a neighbourhood, in buffers from this pool. */
    Inputs of(Neighbourhood around, MatrixPool pool) {
        int[] nodes = around.nodes();
        List<Matrix> hops = new ArrayList<>();
        wholeHops.forEach(hop -> hops.add(rows(hop, nodes, pool)));
        if (lastHop != null) {
            hops.add(rows(
                    lastHop,
                    Arrays.stream(nodes).map(node -> rowInLastHop[node]).toArray(),
                    pool));
        }
        return new Inputs(job.network(), around, rows(x, nodes, pool), hops);
    }

    /** Returns the buffers of {@link #of}. */
    static void giveBack(Inputs inputs, MatrixPool pool) {
        Stream.concat(Stream.of(inputs.features()), inputs.hops().stream()).forEach(matrix -> {
            if (matrix instanceof DenseMatrix dense) {
                pool.give(dense);
            }
        });
    }

    private static Matrix rows(Matrix all, int[] chosen, MatrixPool pool) {
        if (all instanceof CsrMatrix sparse) {
            return sparse.copyRows(chosen);
        }
        DenseMatrix rows = pool.take(chosen.length, all.columns(), Buffers.Growth.ROWS);
        for (int row = 0; row < chosen.length; row++) {
            all.copyRow(chosen[row], rows.values(), rows.offset(row));
            Arrays.fill(rows.values(), rows.offset(row) + rows.columns(), rows.offset(row + 1), 0);
        }
        return rows;
    }
}
