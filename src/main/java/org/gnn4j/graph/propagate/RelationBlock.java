package org.gnn4j.graph.propagate;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.gnn4j.autodiff.SparseOperator;
import org.gnn4j.graph.Relation;
import org.gnn4j.matrix.CsrMatrix;

/**
 * The weighted mean over one relation's neighbours, with a row only for each node that has some, and a column only for
 * each that is one. So it costs what its edges do.
 */
public final class RelationBlock implements SparseOperator {
    /** The neighbourhood's row for each row here, ascending. */
    public final int[] targets;

    /** The same for each column. */
    public final int[] sources;

    private final CsrMatrix matrix;
    private final int[] reach;
    private CsrMatrix transposed;

    /** Each pair has a row of the neighbourhood in its upper half and a column in its lower. They ascend. */
    private RelationBlock(CsrMatrix edges, long[] pairs) {
        this.targets = Arrays.stream(pairs)
                .mapToInt(pair -> (int) (pair >> Integer.SIZE))
                .distinct()
                .toArray();
        this.sources =
                Arrays.stream(pairs).mapToInt(pair -> (int) pair).collect(BitSet::new, BitSet::set, BitSet::or).stream()
                        .toArray();
        this.reach = new int[targets.length + 1];
        int[] starts = new int[targets.length + 1], columns = new int[pairs.length];
        float[] values = new float[pairs.length];
        for (int row = 0, end = 0; row < targets.length; row++) {
            double sum = 0;
            for (; end < pairs.length && pairs[end] >> Integer.SIZE == targets[row]; end++) {
                columns[end] = Arrays.binarySearch(sources, (int) pairs[end]);
                values[end] = edges.get(targets[row], (int) pairs[end]);
                sum += values[end];
            }
            for (int p = starts[row]; p < end; p++) {
                values[p] = (float) (values[p] / sum);
            }
            starts[row + 1] = end;
            reach[row + 1] = Math.max(reach[row], columns[end - 1] + 1);
        }
        this.matrix = CsrMatrix.wrap(targets.length, sources.length, starts, columns, values);
    }

    /** A block for each slot, on the nodes whose edges are all in the neighbourhood. */
    static List<RelationBlock> of(Neighbourhood around, KnownRelations known) {
        List<LongStream.Builder> pairs =
                known.names().stream().map(name -> LongStream.builder()).toList();
        Map<Relation, Integer> slots = new HashMap<>();
        for (int row = 0; row < around.inner; row++) {
            for (Map.Entry<Relation, int[]> related :
                    around.graph.neighboursByRelation(around.nodes[row]).entrySet()) {
                int slot = slots.computeIfAbsent(related.getKey(), known::slotOf);
                for (int neighbour : related.getValue()) {
                    int column = around.numbering().numberOf(neighbour);
                    if (slot != KnownRelations.NONE
                            && column >= 0
                            && around.edges().get(row, column) > 0) {
                        pairs.get(slot).add(((long) row << Integer.SIZE) | column);
                    }
                }
            }
        }
        return pairs.stream()
                .map(slot -> new RelationBlock(
                        around.edges(), slot.build().sorted().distinct().toArray()))
                .toList();
    }

    @Override
    public CsrMatrix matrix(long seed) {
        return matrix;
    }

    @Override
    public CsrMatrix transposed(long seed) {
        transposed = transposed == null ? matrix.transpose() : transposed;
        return transposed;
    }

    @Override
    public int reach(int rows) {
        return reach[Math.min(rows, targets.length)];
    }

    @Override
    public int rowsFor(int columns) {
        return targets.length;
    }

    @Override
    public boolean isRandom() {
        return false;
    }
}
