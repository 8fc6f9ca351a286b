package org.gnn4j.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.gnn4j.io.text.Destination;
import org.gnn4j.io.text.OwnOutput;

/**
 * Refuses an output that would replace an input or another output. A command registers each file that it reads or
 * writes, in any order, before it starts to work.
 */
final class Overwrites {
    private static final List<String> WRITTEN = List.of("--out", "--save", "--report", "--checkpoint", "--journal");
    private static final List<String> READ_OPERANDS = List.of(Data.OPERAND, SavedModel.OPERAND, ImportCommand.WEIGHTS);
    private static final List<DataOption> TABLES =
            List.of(DataOption.NODES, DataOption.EDGES, DataOption.LABELS, DataOption.FEATURES);

    /** @param role what the file is to the command, such as "given as --out" */
    private record Use(Path file, String role) {}

    private record Output(String option, Path file) {}

    private final List<Use> uses = new ArrayList<>();
    private final List<Output> outputs = new ArrayList<>();

    /** Registers the files that the arguments name. A named input counts even if the command has no need to open it. */
    void registerNamed(Command command, Arguments arguments) throws IOException {
        for (Option option : command.options) {
            if (WRITTEN.contains(option.name()) && arguments.has(option)) {
                writes(option, Path.of(arguments.text(option)), "given as " + option.name());
            }
        }
        for (String operand : READ_OPERANDS) {
            if (arguments.hasOperand(operand)) {
                reads(List.of(Path.of(arguments.operand(operand))), "given as " + operand);
            }
        }
        for (DataOption table : TABLES) {
            Option option = table.option;
            reads(arguments.all(option).stream().map(DataOption::file).toList(), "given as " + option.name());
        }
        reads(arguments.all(SavedModel.FROM).stream().map(Path::of).toList(), "given as " + SavedModel.FROM.name());
    }

    /** A folder stands for all that it holds, read or not, except the outputs of earlier runs. */
    void reads(List<Path> files, String role) throws IOException {
        for (Path file : files) {
            Use use = new Use(file, role);
            for (Output output : outputs) {
                refuseLoss(output, use);
            }
            uses.add(use);
        }
    }

    void writes(Option option, Path file, String role) throws IOException {
        Output output = new Output(option.name(), file);
        for (Use use : uses) {
            refuseLoss(output, use);
        }
        outputs.add(output);
        // A folder cannot be written, and is refused as that.
        if (!Files.isDirectory(file)) {
            uses.add(new Use(file, role));
        }
    }

    boolean writesToStandardOutput() throws IOException {
        for (Output output : outputs) {
            if (Destination.of(output.file).isStandardOutput()) {
                return true;
            }
        }
        return false;
    }

    private static void refuseLoss(Output output, Use use) throws IOException {
        boolean isFolder = Files.isDirectory(use.file);
        if (isFolder
                ? holds(use.file, output.file) && OwnOutput.isOthers(output.file)
                : isSameFile(output.file, use.file)) {
            throw new UsageException(output.option + " would write over " + output.file + ", which is "
                    + (isFolder ? "no output of gnn4j and lies in the folder " : "also ") + use.role
                    + "; choose another name");
        }
    }

    private static boolean holds(Path folder, Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        // An entry may be a link to a file or a folder elsewhere.
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path entry : entries.filter(Files::exists).toList()) {
                if (Files.isSameFile(entry, file)
                        || (Files.isDirectory(entry) && file.toRealPath().startsWith(entry.toRealPath()))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** A pipe or a device holds nothing to lose, and may serve twice. */
    private static boolean isSameFile(Path one, Path other) throws IOException {
        if (Files.exists(one) && Files.exists(other)) {
            return Files.isRegularFile(one) && Files.isSameFile(one, other);
        }
        return Destination.of(one).equals(Destination.of(other));
    }
}
