package org.gnn4j;

import static org.gnn4j.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.gnn4j.autodiff.GradientCheck;
import org.gnn4j.autodiff.Operation;
import org.gnn4j.autodiff.Step;
import org.gnn4j.autodiff.Tensor;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Context;
import org.gnn4j.model.Gcn;
import org.gnn4j.model.TrainingSettings;
import org.gnn4j.testing.Communities;
import org.gnn4j.train.Trainer;
import org.gnn4j.train.Training;
import org.junit.jupiter.api.Test;

/** The examples of {@code docs/layers.md}, from outside the library's packages. */
class OwnLayersTest {
    private final Graph graph = Communities.of(300, 600, 36, true);
    private final Split split = Split.stratified(graph, 0.2, 0.2, 1);

    record LeakyRelu(float slope) implements Operation {
        @Override
        public void forward(Step step) {
            DenseMatrix x = step.input(0), y = step.output();
            for (int i = 0; i < y.rows(); i++) {
                for (int j = 0; j < y.columns(); j++) {
                    y.set(i, j, x.get(i, j) * (x.get(i, j) > 0 ? 1 : slope));
                }
            }
        }

        @Override
        public void backward(Step step) {
            DenseMatrix x = step.input(0), dY = step.outputGradient(), dX = step.inputGradient(0);
            for (int i = 0; i < dY.rows(); i++) {
                for (int j = 0; j < dY.columns(); j++) {
                    dX.add(i, j, dY.get(i, j) * (x.get(i, j) > 0 ? 1 : slope));
                }
            }
        }

        @Override
        public int rowsNeeded(int input, int outputRows) {
            return outputRows;
        }
    }

    record SkipNet(int hidden, double dropout, TrainingSettings training) implements Architecture {
        @Override
        public String name() {
            return "skip-net";
        }

        @Override
        public int hops() {
            return 1;
        }

        @Override
        public Tensor forward(Context context) {
            Tensor x = context.features().dropout(dropout);
            Tensor h = x.times(context.weight("in", x.columns(), hidden)).apply(new LeakyRelu(0.1f));
            Tensor mixed = context.adjacency().times(h).plus(h);
            return mixed.times(context.weight("out", hidden, context.classes()))
                    .plus(context.bias("bias", context.classes()));
        }
    }

    private record Sketch(String name, int hops, TrainingSettings training, Function<Context, Tensor> logits)
            implements Architecture {
        @Override
        public Tensor forward(Context context) {
            return logits.apply(context);
        }
    }

    @Test
    void anOwnOperationPassesTheGradientCheck() {
        DenseMatrix x = GradientCheck.random(5, 3, 1);
        GradientCheck.verify(tape -> tape.variable(x).apply(new LeakyRelu(0.1f)));
        GradientCheck.verify(tape -> tape.variable(x).apply(new LeakyRelu(0.1f)).firstRows(2));
    }

    @Test
    void anOwnArchitectureTrains() {
        Architecture model = new SkipNet(16, 0.5, Gcn.defaults().training()).with("epochs", 50);
        Training training = Trainer.of(model).seed(7).fit(graph, split);
        assertEquals(List.of("in", "out", "bias"), training.classifier().weightNames());
        assertTrue(training.test().accuracy() > 0.8, training.test()::toString);
    }

    @Test
    void mistakesInAnArchitectureAreNamed() {
        Function<Context, Tensor> oneHop = c -> c.adjacency().times(c.features(), c.weight("w", 36, 3));
        assertRefused(IllegalStateException.class, "hops()", () -> fit(0, oneHop));
        assertRefused("sketch gives 36 logits", () -> fit(0, Context::features));
    }

    @Test
    void theManualShowsTheseExamples() throws IOException {
        String source = Files.readString(Path.of("src/test/java/org/gnn4j/OwnLayersTest.java"));
        List<String> examples = Pattern.compile("(?s)```java(.*?)```")
                .matcher(Files.readString(Path.of("docs/layers.md")))
                .results()
                .map(match -> match.group(1))
                .toList();
        assertFalse(examples.isEmpty());
        for (String example : examples) {
            assertTrue(source.replaceAll("\\s", "").contains(example.replaceAll("\\s", "")), example);
        }
    }

    private void fit(int hops, Function<Context, Tensor> logits) {
        Trainer.of(new Sketch("sketch", hops, Gcn.paper().training(), logits)).fit(graph, split);
    }
}
