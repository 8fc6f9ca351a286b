package org.gnn4j.model;

import static org.gnn4j.testing.Matrices.assertSameBits;
import static org.gnn4j.testing.Matrices.dense;
import static org.gnn4j.testing.Matrices.range;
import static org.gnn4j.testing.Matrices.sum;
import static org.gnn4j.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.gnn4j.autodiff.GradientCheck;
import org.gnn4j.autodiff.Tape;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.FeatureEncoding;
import org.gnn4j.graph.FeatureScaling;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.propagate.Neighbourhood;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.matrix.Workers;
import org.gnn4j.testing.Communities;
import org.gnn4j.train.network.GraphContext;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ArchitecturesTest {
    /** The most of each size that a gradient check has time for. */
    private static final Map<String, Integer> SMALL = Map.of("hidden", 5, "layers", 3);

    private static final List<Map.Entry<String, ?>> OFF = List.of(
            Map.entry("identityMapping", false),
            Map.entry("memory", false),
            Map.entry("globalBranch", false),
            Map.entry("dropEdge", 0),
            Map.entry("maskFeatures", 0),
            Map.entry("standardise", false));

    private static final int[] TARGETS = {20, 3, 7, 11, 0, 16};

    static Stream<Named<Architecture>> all() {
        return Architectures.names().stream()
                .flatMap(name -> Stream.of(Preset.values())
                        .map(preset -> Named.of(name + " " + preset, Architectures.of(name, preset))));
    }

    /** Each model with one of its parts or augmentations switched off. */
    static Stream<Named<Architecture>> ablations() {
        return all().flatMap(model -> OFF.stream()
                .filter(off -> model.getPayload().settings().containsKey(off.getKey()))
                .map(off ->
                        Named.of(model.getName() + " " + off, model.getPayload().with(off.getKey(), off.getValue()))));
    }

    /** Settings that no preset has. */
    static Stream<Architecture> variants() {
        return Stream.of(
                Gcn.defaults().with(Map.of("layers", 3, "residual", true, "dropEdge", 0.3)),
                ChebNet.defaults().with("order", 3),
                Gcnii.defaults().with("dropEdge", 0.3),
                JkNet.defaults().with("dropEdge", 0.3));
    }

    @ParameterizedTest
    @MethodSource({"all", "ablations", "variants"})
    void passesTheGradientCheckOnSparseAndDenseFeatures(Architecture model) {
        Architecture small = shrunk(model);
        for (boolean sparse : new boolean[] {true, false}) {
            verify((tape, seed) -> small.forward(context(tape, sparse, TARGETS, small.hops(), seed))
                    .firstRows(6));
            if (small instanceof SelfSupervised encoder && encoder.learns()) {
                verify((tape, seed) -> encoder.loss(context(tape, sparse, range(0, 24), small.hops(), seed))
                        .total());
            }
        }
    }

    /** In the total, a term with a small weight could hide a wrong gradient. */
    @ParameterizedTest
    @CsvSource({"distance, true", "variance, true", "decorrelation, true", "distance, false", "decorrelation, false"})
    void eachDualViewLossPassesTheGradientCheckAlone(String term, boolean standardise) {
        SelfSupervised model = (SelfSupervised) shrunk(DualView.paper().with("standardise", standardise));
        verify((tape, seed) -> {
            Tensor loss = model.loss(context(tape, false, range(0, 24), model.hops(), seed))
                    .terms()
                    .get(term);
            tape.forward(1, loss);
            assertTrue(loss.value().get(0, 0) > 0.01, "the term is too flat here to check");
            return loss;
        });
    }

    @ParameterizedTest
    @MethodSource("all")
    void everySettingCanBeSetFromItsOwnText(Architecture model) {
        assertTrue(model.settings().containsKey("scaling"));
        model.settings().forEach((name, value) -> assertEquals(model, model.with(name, value.toString())));
    }

    @Test
    void withChangesOneSettingAndNoOther() {
        Map<String, Object> expected = new HashMap<>(Gcn.paper().settings());
        expected.putAll(Map.of("hidden", 7, "learningRate", 0.5, "scaling", FeatureScaling.ROW_LENGTH));
        Architecture changed =
                Gcn.paper().with("hidden", 7).with("learningRate", " 5e-1 ").with("scaling", "row-length");
        assertEquals(expected, changed.settings());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            width        | 3        | gcn has no setting 'width'; choose from hidden
            hidden       | 2.5      | hidden is '2.5'; expected a whole number
            hidden       | 0        | hidden is 0; expected 1 to
            layers       | 100000   | layers is 100000; expected 1 to
            dropout      | half     | dropout is 'half'; expected a number
            dropout      | 1        | dropout is 1.0; expected at least 0 and below 1
            epochs       | -1       | epochs is -1; expected at least 0
            learningRate | NaN      | learningRate is NaN; expected a finite number
            stopping     | sometime | expected one of best-accuracy
            """)
    void aWrongSettingIsRefused(String name, String value, String reason) {
        assertRefused(reason, () -> Gcn.paper().with(name, value));
    }

    @Test
    void anUnknownModelIsRefusedWithTheChoices() {
        assertRefused("two-order", () -> Architectures.of("three-order", Preset.DEFAULT));
    }

    @Test
    void aNameStandsForOneWeight() {
        Context context = context(Tape.forTraining(Workers.serial()), false, TARGETS, 1, 0);
        assertSame(context.weight("w", 2, 3), context.weight("w", 2, 3));
        assertRefused("the weight w is 2 × 3, but is used as 3 × 2", () -> context.weight("w", 3, 2));
    }

    @Test
    void weightsStartGlorotUniformByNameAndSeed() {
        DenseMatrix start = Parameter.glorot("w", 200, 100).start(1);
        assertEquals(0, sum(200, i -> sum(100, j -> start.get(i, j))) / 20_000, 2e-3);
        assertEquals(2.0 / 300, sum(200, i -> sum(100, j -> Math.pow(start.get(i, j), 2))) / 20_000, 2e-4);
        assertSameBits(start, Parameter.glorot("w", 200, 100).start(1));
        assertNotEquals(
                start.get(0, 0), Parameter.glorot("w", 200, 100).start(2).get(0, 0));
        assertNotEquals(
                start.get(0, 0), Parameter.glorot("v", 200, 100).start(1).get(0, 0));
    }

    private static void verify(BiFunction<Tape, Long, Tensor> function) {
        for (long seed : new long[] {0, 1000, 2000}) {
            GradientCheck.verify(tape -> function.apply(tape, seed));
        }
    }

    private static Architecture shrunk(Architecture model) {
        Architecture small = model;
        for (Map.Entry<String, Integer> size : SMALL.entrySet()) {
            if (model.settings().get(size.getKey()) instanceof Integer value) {
                small = small.with(size.getKey(), Math.min(value, size.getValue()));
            }
        }
        return small;
    }

    private static Context context(Tape tape, boolean sparse, int[] targets, int hops, long seed) {
        Graph graph = Communities.of(24, 26, 6, sparse);
        Neighbourhood around = Neighbourhood.around(graph, targets, hops);
        return new GraphContext(
                around,
                tape.constant(
                        FeatureEncoding.fit(graph, FeatureScaling.NONE).encode(graph, around.nodes()), around.nodes()),
                3,
                weight -> randomWeight(weight, seed));
    }

    /** Biases are positive: one of zero would leave some ReLU on its kink, and negative ones leave few alive. */
    private static DenseMatrix randomWeight(Parameter weight, long seed) {
        DenseMatrix draws = GradientCheck.random(
                weight.rows(), weight.columns(), seed + weight.name().hashCode());
        return dense(
                weight.rows(),
                weight.columns(),
                (i, j) -> weight.rows() == 1 ? Math.abs(draws.get(i, j)) : 0.7 * draws.get(i, j));
    }
}
