package org.gnn4j.train.batch;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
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

    /** {@code M X} and so on, for all nodes. The last hop is not among them: it is computed for the rows that are read. */
    final List<DenseMatrix> wholeHops = new ArrayList<>();

    /** Null without hops. */
    private final SparseOperator.Scaled mean;

    /** What the next hop is the mean of. */
    private DenseMatrix source;

    /** Not null while that is the unscaled features. Scaling their means instead saves a copy of them. */
    private ScaledRows scaling;

    Features(Job job, boolean withHops) {
        this.job = job;
        this.x = job.network()
                .encoding
                .encode(job.network().view(job.graph()), job.graph().nodes());
        this.mean = withHops
                ? Neighbourhood.inPlace(job.graph()).mean(true).scaled().orElseThrow()
                : null;
        if (withHops) {
            computeHops();
        }
    }

    private void computeHops() {
        if (x instanceof ScaledRows scaled
                && scaled.commutesWithMeans()
                && job.graph().features() instanceof DenseMatrix given) {
            source = given;
            scaling = scaled;
        } else {
            source = Tape.forInference(job.workers()).constant(x).compute();
        }
        for (int k = 1; k < job.network().architecture.hops(); k++) {
            job.workers().tell("computing hop " + k, Double.NaN);
            source = nextHop(job.workers(), row -> row, DenseMatrix.zeros(x.rows(), x.columns()));
            scaling = null;
            wholeHops.add(source);
        }
    }

    private DenseMatrix nextHop(Workers workers, IntUnaryOperator nodeOf, DenseMatrix out) {
        Products.multiplyRows(workers, mean.pattern(), nodeOf, mean.left(), 0, source, out);
        if (scaling != null) {
            workers.forRows(out.rows(), 2 * out.rowCost(), (from, to) -> {
                for (int row = from; row < to; row++) {
                    if (mean.left()[nodeOf.applyAsInt(row)] > 0) {
                        scaling.scale(out, row);
                    }
                }
            });
        }
        return out;
    }

    boolean hasHops() {
        return mean != null;
    }

    /** The inputs of a neighbourhood, in buffers from this pool. */
    Inputs of(Neighbourhood around, MatrixPool pool) {
        int[] nodes = around.nodes();
        List<Matrix> hops = new ArrayList<>();
        wholeHops.forEach(hop -> hops.add(rows(hop, nodes, pool)));
        if (hasHops()) {
            hops.add(nextHop(
                    Workers.serial(), row -> nodes[row], pool.take(nodes.length, x.columns(), Buffers.Growth.ROWS)));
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
