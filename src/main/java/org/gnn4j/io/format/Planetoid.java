package org.gnn4j.io.format;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.io.numpy.LabelArrays;
import org.gnn4j.io.numpy.ScipyMatrix;
import org.gnn4j.io.text.FileException;
import org.gnn4j.matrix.CsrMatrix;
import org.gnn4j.support.Ranges;

/**
 * Assembles a graph from the files of Yang, Cohen and Salakhutdinov (2016).
 *
 * <p>{@code allx} and {@code ally} describe the first nodes, of which {@code x} and {@code y} repeat the training
 * nodes. {@code tx} and {@code ty} describe the nodes in {@code test.index}, in its order. Other nodes have only edges.
 */
final class Planetoid {
    private static final int VALIDATION_NODES = 500;
    private static final int NO_ROW = -1;

    private final PlanetoidFiles files;
    private final int trainCount;
    private final ScipyMatrix firstFeatures;
    private final ScipyMatrix testFeatures;
    private final int[] firstLabels;
    private final int[] testLabels;
    private final int[] testNodes;
    private final List<int[]> neighbourLists;

    Planetoid(PlanetoidFiles files) throws FileException {
        this.files = files;
        trainCount = files.labels("y").length;
        firstFeatures = files.features("allx");
        testFeatures = files.features("tx");
        firstLabels = files.labels("ally");
        testLabels = files.labels("ty");
        testNodes = files.testNodes();
        neighbourLists = files.neighbourLists();
        requireEqual("rows", "x", files.features("x").rows(), "y", trainCount);
        requireEqual("rows", "ally", firstLabels.length, "allx", firstFeatures.rows());
        requireEqual("rows", "ty", testLabels.length, "tx", testFeatures.rows());
        requireEqual("rows", "test.index", testNodes.length, "tx", testFeatures.rows());
        requireEqual("columns", "tx", testFeatures.columns(), "allx", firstFeatures.columns());
        if (trainCount > firstLabels.length) {
            throw mismatch("rows", "y", trainCount, "ally", firstLabels.length);
        }
    }

    Graph assemble() throws FileException {
        int edgeCount =
                neighbourLists.stream().mapToInt(list -> list.length - 1).sum();
        int[] rowOf = rowOfEachNode(countNodes(edgeCount));
        int[] sources = new int[edgeCount];
        int[] targets = new int[edgeCount];
        int edgesToUndeclared = 0;
        int edge = 0;
        for (int[] list : neighbourLists) {
            for (int i = 1; i < list.length; i++, edge++) {
                sources[edge] = list[0];
                targets[edge] = list[i];
                edgesToUndeclared += rowOf[list[0]] == NO_ROW || rowOf[list[i]] == NO_ROW ? 1 : 0;
            }
        }
        int undeclared = rowOf.length - firstLabels.length - testLabels.length;
        int[] labels = labels(rowOf);
        Graph graph = Graph.builder(rowOf.length)
                .edges(sources, targets)
                .features(features(rowOf, undeclared))
                .labels(labels, LabelArrays.nameByNumber(labels))
                .undeclared(undeclared, edgesToUndeclared)
                .build();
        int[] validation = IntStream.range(trainCount, firstLabels.length)
                .limit(VALIDATION_NODES)
                .toArray();
        return graph.withSplits(List.of(Split.of(graph, Ranges.upTo(trainCount), validation, testNodes)));
    }

    private int countNodes(int edgeCount) throws FileException {
        // Every node is mentioned somewhere, so a damaged number cannot make the graph huge.
        int mentions = firstLabels.length + testNodes.length + neighbourLists.size() + edgeCount;
        int count = Math.max(firstLabels.length, highest(testNodes, "test.index", mentions) + 1);
        for (int[] list : neighbourLists) {
            count = Math.max(count, highest(list, "graph", mentions) + 1);
        }
        return count;
    }

    private int highest(int[] nodes, String part, int limit) throws FileException {
        int highest = -1;
        for (int node : nodes) {
            if (node < 0 || node >= limit) {
                throw new FileException(files.file(part), "damaged: it names node " + node + ", which cannot exist");
            }
            highest = Math.max(highest, node);
        }
        return highest;
    }

    /** Finds each node's row in {@code allx} followed by {@code tx}. */
    private int[] rowOfEachNode(int nodeCount) throws FileException {
        int[] rowOf = Ranges.upTo(nodeCount);
        Arrays.fill(rowOf, firstLabels.length, nodeCount, NO_ROW);
        for (int i = 0; i < testNodes.length; i++) {
            if (rowOf[testNodes[i]] != NO_ROW) {
                throw new FileException(
                        files.file("test.index"),
                        "line " + (i + 1) + " names node " + testNodes[i]
                                + ", which already has a row; the file is truncated, or from another data set");
            }
            rowOf[testNodes[i]] = firstLabels.length + i;
        }
        return rowOf;
    }

    private int[] labels(int[] rowOf) {
        int[] labels = Arrays.copyOf(firstLabels, rowOf.length);
        Arrays.fill(labels, firstLabels.length, labels.length, Graph.UNLABELLED);
        for (int i = 0; i < testNodes.length; i++) {
            labels[testNodes[i]] = testLabels[i];
        }
        return labels;
    }

    /** Where most nodes have no row they are NELL's relations, and each gets a one-hot column, as in the papers. */
    private CsrMatrix features(int[] rowOf, int undeclared) {
        int oneHotColumns = undeclared > rowOf.length / 2 ? undeclared : 0;
        int[] starts = new int[rowOf.length + 1];
        int[] indices = new int[firstFeatures.indices().length + testFeatures.indices().length + oneHotColumns];
        float[] values = new float[indices.length];
        int columns = firstFeatures.columns();
        for (int node = 0, end = 0; node < rowOf.length; node++) {
            if (rowOf[node] != NO_ROW) {
                boolean first = node < firstFeatures.rows();
                ScipyMatrix source = first ? firstFeatures : testFeatures;
                int row = first ? node : rowOf[node] - firstFeatures.rows();
                int length = source.starts()[row + 1] - source.starts()[row];
                System.arraycopy(source.indices(), source.starts()[row], indices, end, length);
                System.arraycopy(source.values(), source.starts()[row], values, end, length);
                end += length;
            } else if (oneHotColumns > 0) {
                indices[end] = columns++;
                values[end++] = 1;
            }
            starts[node + 1] = end;
        }
        return new ScipyMatrix(rowOf.length, columns, starts, indices, values).intoMatrix();
    }

    private void requireEqual(String what, String part, int count, String other, int otherCount) throws FileException {
        if (count != otherCount) {
            throw mismatch(what, part, count, other, otherCount);
        }
    }

    private FileException mismatch(String what, String part, int count, String other, int otherCount) {
        return new FileException(
                files.file(part),
                "has " + count + " " + what + ", but " + files.file(other).getFileName() + " has " + otherCount
                        + "; one is truncated, or from another data set");
    }
}
