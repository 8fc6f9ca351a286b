package org.gnn4j.graph.inspect;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.gnn4j.graph.GraphView;
import org.gnn4j.graph.cell.Tokens;
import org.gnn4j.graph.cell.TypedColumn;
import org.gnn4j.graph.encode.CategoryEncoder;
import org.gnn4j.graph.encode.CellEncoder;
import org.gnn4j.graph.encode.FittedColumn;
import org.gnn4j.graph.encode.Internals;
import org.gnn4j.graph.encode.MatrixColumns;
import org.gnn4j.graph.encode.MatrixScaling;
import org.gnn4j.graph.encode.NodeData;
import org.gnn4j.graph.encode.Nodes;
import org.gnn4j.graph.encode.NumberEncoder;
import org.gnn4j.graph.encode.NumberScale;
import org.gnn4j.graph.encode.SeenTexts;
import org.gnn4j.graph.encode.TagEncoder;
import org.gnn4j.graph.encode.VectorEncoder;
import org.gnn4j.graph.encode.Vocabulary;
import org.gnn4j.graph.encode.WordEncoder;

/** Compares some nodes with what an encoding kept of the training graph, one part of {@code X} at a time. */
final class Comparison {
    /**
     * What one part shows.
     *
     * @param known whether the nodes have anything in it that the model knows
     * @param note null unless they are plainly not as in training
     */
    record Finding(boolean known, String note) {}

    private static final Finding FAMILIAR = new Finding(true, null);
    private static final String UNSEEN_ADVICE = "; write them as in training, or train again";

    private final Nodes graph;
    /** All are rows of one graph. */
    private final int[] nodes;

    Comparison(GraphView graph, int[] nodes) {
        this.graph = Internals.nodesOf(graph);
        this.nodes = nodes;
    }

    /** {@code wasFilled} says that most nodes had a cell in training. */
    Finding column(FittedColumn fitted, boolean wasFilled) {
        TypedColumn column = graph.dataOf(nodes[0]).require(fitted.name());
        int[] rows = Arrays.stream(nodes)
                .map(graph::rowOf)
                .filter(row -> !column.isMissing(row))
                .toArray();
        String name = "column '" + column.name() + "'";
        if (rows.length == 0) {
            return new Finding(false, wasFilled ? name + " is empty, but was not in training; fill it in" : null);
        }
        CellEncoder encoder = fitted.encoder();
        if (rows.length < Familiarity.FEWEST) {
            return FAMILIAR;
        } else if (encoder instanceof CategoryEncoder category) {
            return values("categories in " + name, category.categories(), rows, row -> Set.of(column.cell(row)));
        } else if (encoder instanceof TagEncoder tags) {
            return values("tags in " + name, tags.tags(), rows, row -> tags.listed(column, row));
        } else if (encoder instanceof WordEncoder words) {
            // New text has many new words.
            return hashed("words in " + name, words.seen(), 0.25, rows, row -> Tokens.words(column.cell(row)));
        } else if (encoder instanceof VectorEncoder vector) {
            return numbers(name, vector.scales(), rows, row -> column.vector(row, vector.notation(), vector.width()));
        } else if (encoder instanceof NumberEncoder number) {
            return numbers(
                    name, List.of(number.scale()), rows, row -> new double[] {column.number(row, number.notation())});
        }
        return FAMILIAR;
    }

    Finding ids(SeenTexts seen) {
        return hashed("node ids, which are features of this model,", seen, 0.5, nodes, node -> List.of(graph.id(node)));
    }

    /** {@code standIns} is null if the graph has a matrix. */
    Finding matrix(MatrixScaling scaling, MatrixColumns standIns) {
        List<NumberScale> scales = new ArrayList<>();
        for (int column = 0; column < scaling.means().length; column++) {
            float inverse = scaling.inverseDeviations()[column];
            // The model ignores a column that was constant.
            NumberScale fitted = new NumberScale(0, scaling.means()[column], 1 / inverse, 0, 0);
            scales.add(inverse == 0 ? NumberScale.asGiven(0) : fitted);
        }
        if (scaling.givenSize() > 0) {
            scales.add(NumberScale.asGiven(scaling.givenSize()));
        }
        if (scales.isEmpty()) {
            return FAMILIAR;
        }
        float[] row = new float[scaling.width()];
        double[] numbers = new double[row.length];
        return numbers("the feature matrix", scales, nodes, node -> {
            NodeData holder = graph.dataOf(node);
            if (standIns != null) {
                standIns.write(holder, graph.rowOf(node), row, 0);
            } else if (holder.features.columns() == 0) {
                return null;
            } else {
                holder.features.copyRow(graph.rowOf(node), row, 0);
            }
            Arrays.setAll(numbers, column -> row[column]);
            return numbers;
        });
    }

    private static Finding values(String what, Vocabulary vocabulary, int[] rows, IntFunction<Set<String>> valuesOf) {
        Map<String, Integer> unseen = new LinkedHashMap<>();
        long known = 0, all = 0, repeated = 0;
        for (int row : rows) {
            for (String value : valuesOf.apply(row)) {
                all++;
                if (vocabulary.match(value) >= 0) {
                    known++;
                } else {
                    int count = unseen.merge(value, 1, Integer::sum);
                    repeated += count == 1 ? 0 : count == 2 ? 2 : 1;
                }
            }
        }
        // Training had values without a feature too, but none of them twice unless the vocabulary is full.
        if (all == 0 || (known > 0 && (vocabulary.isFull() || repeated <= known))) {
            return new Finding(known > 0, null);
        }
        return new Finding(
                known > 0,
                (all - known) + " of " + all + " " + what + " are new to the model, such as '"
                        + unseen.keySet().iterator().next() + "' where it knows '"
                        + vocabulary.values().get(0) + "'" + UNSEEN_ADVICE);
    }

    private static Finding hashed(
            String what, SeenTexts seen, double leastShare, int[] rows, IntFunction<List<String>> textsOf) {
        if (seen == null) {
            return FAMILIAR;
        }
        long all = 0, hits = 0;
        String example = null;
        for (int row : rows) {
            for (String text : textsOf.apply(row)) {
                all++;
                if (seen.contains(text)) {
                    hits++;
                } else if (example == null) {
                    example = text;
                }
            }
        }
        double chance = seen.chance(), beyondChance = hits - chance * all, share = beyondChance / ((1 - chance) * all);
        if (example == null || share >= leastShare) {
            return FAMILIAR;
        }
        boolean known = beyondChance > 3 * Math.sqrt(all * chance * (1 - chance));
        return new Finding(
                known,
                (known ? "about " + Math.round(100 * (1 - share)) + "%" : "all or nearly all") + " of the " + what
                        + " are new to the model, such as '" + example + "'" + UNSEEN_ADVICE);
    }

    /** There is a scale for each place in a row, or one for all. A row may be null. */
    private static Finding numbers(String what, List<NumberScale> scales, int[] rows, IntFunction<double[]> numbersOf) {
        MagnitudeCheck[] sizes = scales.stream().map(MagnitudeCheck::new).toArray(MagnitudeCheck[]::new);
        for (int row : rows) {
            try {
                double[] numbers = numbersOf.apply(row);
                for (int place = 0; numbers != null && place < numbers.length; place++) {
                    sizes[Math.min(place, sizes.length - 1)].add(numbers[place]);
                }
            } catch (IllegalArgumentException unreadable) {
                // Only a prediction that reads this cell is refused.
            }
        }
        int[] odd = IntStream.range(0, sizes.length)
                .filter(place -> sizes[place].difference() != null)
                .toArray();
        if (odd.length == 0) {
            return FAMILIAR;
        }
        String where = sizes.length == 1
                ? ""
                : ", at place " + odd[0] + (odd.length == 1 ? "," : " and " + (odd.length - 1) + " more,");
        return new Finding(
                true,
                "the numbers in " + what + where + " are " + sizes[odd[0]].difference()
                        + " than in training; give them in the same unit, or train again");
    }
}
