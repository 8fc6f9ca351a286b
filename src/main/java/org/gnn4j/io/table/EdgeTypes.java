package org.gnn4j.io.table;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.IndexedGraphBuilder;
import org.gnn4j.graph.encode.NodeData;
import org.gnn4j.io.id.IdColumn;
import org.gnn4j.io.id.IdNumbers;
import org.gnn4j.io.text.ColumnNames;
import org.gnn4j.io.text.Notes;
import org.gnn4j.io.text.TableReader;

/** The type of each edge, from a column or else the file's name: to filter by, for the relations, and to check against the labels. */
final class EdgeTypes {
    /** Each type checked is a pass over the edges. */
    private static final int MOST_CHECKED = 32;

    private static final double GIVEAWAY_SHARE = 0.9;
    private static final int FEWEST_GIVEN_AWAY = 20;
    private static final int MIXED = -2;

    private final TypeFilter filter;

    private final IdNumbers names = new IdNumbers();
    private final BitSet kept = new BitSet();

    /** Null if the file has no column of types. */
    private IdColumn column;

    private boolean hasColumn;
    private int current;
    /** Edges past its end have the first type. */
    private char[] typeOf = new char[0];

    EdgeTypes(TypeFilter filter) {
        this.filter = filter;
    }

    void startFile(String stem, TableReader table, int typeColumn) {
        column = typeColumn == ColumnNames.ABSENT ? null : new IdColumn(table, typeColumn, "", Set.of(), false);
        hasColumn |= column != null;
        if (column == null) {
            current = names.number(stem);
            kept.set(current, filter.keepsFile(stem));
        }
    }

    /** Whether the file has a column of types. Without one, any thread may ask {@link #keepsRow}. */
    boolean readsCells() {
        return column != null;
    }

    void startPiece(TableReader piece) {
        column = column == null ? null : column.in(piece);
    }

    boolean keepsRow() {
        if (column != null) {
            int known = names.size();
            current = names.number(column);
            if (current == known) {
                kept.set(current, filter.keeps(column.id()));
            }
        }
        return kept.get(current);
    }

    /** Gives an edge the type of the row last asked about. */
    void record(int edge) {
        if (current > 0) {
            if (edge >= typeOf.length) {
                typeOf = Arrays.copyOf(typeOf, edge + edge / 2 + 16);
            }
            typeOf[edge] = (char) Math.min(current, EdgeCells.MOST_VALUES);
        }
    }

    /** Gives the edges their types, unless there are too many to be any. Their shares become a feature too. */
    void addTo(IndexedGraphBuilder graph, int edges, TableOptions options, Notes notes) {
        if (names.size() > EdgeCells.MOST_VALUES) {
            notes.add("the edges' types are not used, as there are over " + EdgeCells.MOST_VALUES);
            return;
        }
        if (names.size() > 0) {
            int[] types = names.size() == 1
                    ? null
                    : IntStream.range(0, edges)
                            .map(edge -> edge < typeOf.length ? typeOf[edge] : 0)
                            .toArray();
            graph.edgeTypes(types, names.ids());
            String feature = "type" + NodeData.OF_EDGES;
            if (options.model == null
                    ? hasColumn && kept.cardinality() > 1
                    : options.modelUses(feature)
                            || options.modelUses(feature + " in")
                            || options.modelUses(feature + " out")) {
                graph.edgeColumn("type", types, names.ids());
            }
        }
    }

    /** Notes each type that gives the label away, as edges from a country to its airports do. */
    void noteLeaks(Graph graph, int[] sources, int[] targets, Notes notes) {
        boolean checkable = kept.cardinality() > 1
                && names.size() <= MOST_CHECKED
                && graph.classNames().size() > 1;
        for (int type = 0; checkable && type < names.size(); type++) {
            if (kept.get(type) && givesAway(type, graph, sources, targets)) {
                notes.add("edges of the type '" + names.id(type) + "' give the label away: they group nearly all "
                        + "nodes by class; if new nodes will lack them, list the other types with --edge-types");
            }
        }
    }

    /** Tells whether nearly every labelled node is in a circle of one class: a node and its neighbours of this type. */
    private boolean givesAway(int type, Graph graph, int[] sources, int[] targets) {
        int[] labels = graph.labels();
        int[] circleClass = labels.clone();
        int[] circleSize = new int[labels.length];
        for (int node = 0; node < labels.length; node++) {
            circleSize[node] = labels[node] == Graph.UNLABELLED ? 0 : 1;
        }
        BitSet givenAway = new BitSet();
        for (int pass = 0; pass < 2; pass++) {
            for (int end = 0; end < 2 * sources.length; end++) {
                int edge = end / 2;
                int centre = end % 2 == 0 ? sources[edge] : targets[edge];
                int node = end % 2 == 0 ? targets[edge] : sources[edge];
                if ((edge < typeOf.length ? typeOf[edge] : 0) != type || labels[node] < 0 || node == centre) {
                    continue;
                }
                if (pass == 0) {
                    boolean agrees = circleSize[centre]++ == 0 || circleClass[centre] == labels[node];
                    circleClass[centre] = agrees ? labels[node] : MIXED;
                } else if (circleClass[centre] != MIXED && circleSize[centre] > 1) {
                    givenAway.set(node);
                }
            }
        }
        return coversTheSmallerClasses(givenAway, labels, graph.classNames().size());
    }

    /** The largest class does not count: where it is nearly everyone, most circles are of one class by chance. */
    private static boolean coversTheSmallerClasses(BitSet nodes, int[] labels, int classCount) {
        int[] sizes = new int[classCount];
        int largest = 0;
        for (int label : labels) {
            if (label != Graph.UNLABELLED && ++sizes[label] > sizes[largest]) {
                largest = label;
            }
        }
        int others = 0;
        int covered = 0;
        for (int node = 0; node < labels.length; node++) {
            if (labels[node] != Graph.UNLABELLED && labels[node] != largest) {
                others++;
                covered += nodes.get(node) ? 1 : 0;
            }
        }
        return covered >= FEWEST_GIVEN_AWAY && covered >= GIVEAWAY_SHARE * others;
    }
}
