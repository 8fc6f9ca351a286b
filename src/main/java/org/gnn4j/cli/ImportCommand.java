package org.gnn4j.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.gnn4j.io.ModelFile;
import org.gnn4j.io.PygFile;
import org.gnn4j.train.Classifier;

/** {@code import WEIGHTS --out MODEL}. */
final class ImportCommand extends Command {
    static final String WEIGHTS = "WEIGHTS";
    private static final Option OUT = new Option("--out", "MODEL", "The model file to write (required)");
    private static final Option CLASSES =
            new Option("--classes", "NAME...", "The class of each logit, in order (default: 0 1 2 and so on)");
    private static final Option SET = new Option(
            "--set", "NAME=VALUE...", "What PyG was given and does not save, such as act=elu (default: as in PyG)");

    ImportCommand() {
        super(
                "import",
                "Make a model file from the safetensors of a PyTorch Geometric GCN, GraphSAGE or GAT",
                List.of(WEIGHTS),
                List.of(OUT, CLASSES, SET));
    }

    @Override
    void run(Arguments arguments, Terminal terminal) throws IOException {
        if (!arguments.has(OUT)) {
            throw new UsageException("the file to write is missing; expected " + Help.synopsis(OUT));
        }
        Path weights = Path.of(arguments.operand(WEIGHTS)), out = Path.of(arguments.text(OUT));
        Map<String, String> pygArguments = arguments.assignments(SET, "act=elu");
        Classifier classifier = PygFile.read(weights, arguments.all(CLASSES), pygArguments);
        ModelFile.save(classifier, out);

        Table table = new Table().row("model", classifier.architecture().name());
        Map<String, String> settings = classifier.architecture().settingsAsText();
        for (String name : List.of("layers", "activation", "negativeSlope")) {
            if (settings.containsKey(name)) {
                table.row(name, settings.get(name));
            }
        }
        table.row("assumed", "nothing between the layers but " + pygArguments.getOrDefault("act", "relu"))
                .row("features", classifier.encoding().width() + ", unscaled")
                .row("classes", classifier.classNames().size())
                .row("edges", "used both ways; the results are PyG's only if it was given them so")
                .print(terminal.out());
    }
}
