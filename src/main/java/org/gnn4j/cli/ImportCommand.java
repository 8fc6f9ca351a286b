package org.gnn4j.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.gnn4j.io.ModelFile;
import org.gnn4j.io.PygFile;
import org.gnn4j.train.Classifier;

/** {@code import WEIGHTS --out MODEL}. */
final class ImportCommand implements Command {
    static final String WEIGHTS = "WEIGHTS";
    private static final Option OUT = new Option("--out", "MODEL", "The model file to write (required)");
    private static final Option CLASSES =
            new Option("--classes", "NAME...", "The class of each logit, in order (default: 0 1 2 and so on)");
    private static final Option SET = new Option(
            "--set", "NAME=VALUE...", "What PyG was given and does not save, such as act=elu (default: as in PyG)");

    @Override
    public String name() {
        return "import";
    }

    @Override
    public String summary() {
        return "Make a model file from the safetensors of a PyTorch Geometric GCN, GraphSAGE or GAT";
    }

    @Override
    public List<String> operands() {
        return List.of(WEIGHTS);
    }

    @Override
    public List<Option> options() {
        return List.of(OUT, CLASSES, SET);
    }

    @Override
    public void run(Arguments arguments, Terminal terminal) throws UsageException, IOException {
        if (!arguments.has(OUT)) {
            throw new UsageException("the file to write is missing; expected " + Help.synopsis(OUT));
        }
        Path weights = Path.of(arguments.operand(WEIGHTS)), out = Path.of(arguments.text(OUT, ""));
        Classifier classifier = PygFile.read(weights, arguments.all(CLASSES), pygArguments(arguments));
        ModelFile.save(classifier, out);

        Table table = new Table().row("model", classifier.architecture().name());
        Map<String, Object> settings = classifier.architecture().settings();
        for (String name : List.of("layers", "activation", "negativeSlope")) {
            if (settings.containsKey(name)) {
                table.row(name, settings.get(name).toString().toLowerCase(Locale.ROOT));
            }
        }
        table.row(
                        "assumed",
                        "nothing between the layers but "
                                + pygArguments(arguments).getOrDefault("act", "relu"))
                .row("features", classifier.encoding().width() + ", unscaled")
                .row("classes", String.valueOf(classifier.classNames().size()))
                .row("edges", "used both ways; the results are PyG's only if it was given them so")
                .print(terminal.out());
    }

    private static Map<String, String> pygArguments(Arguments arguments) throws UsageException {
        Map<String, String> values = new LinkedHashMap<>();
        for (String assignment : arguments.all(SET)) {
            String[] nameAndValue = assignment.split("=", 2);
            if (nameAndValue.length < 2) {
                throw new UsageException(SET.name() + " has '" + assignment + "'; expected NAME=VALUE, as in act=elu");
            }
            values.put(nameAndValue[0], nameAndValue[1]);
        }
        return values;
    }
}
