package org.gnn4j.io.table;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.gnn4j.graph.Column;
import org.gnn4j.graph.FeatureEncoding;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.MergeCounts;
import org.gnn4j.graph.Origin;
import org.gnn4j.graph.Repeats;
import org.gnn4j.io.text.ColumnNames;
import org.gnn4j.io.text.Dialect;
import org.gnn4j.io.text.FileException;
import org.gnn4j.io.text.Notes;
import org.gnn4j.io.text.Progress;
import org.gnn4j.io.text.RowScanner;
import org.gnn4j.io.text.TableFile;
import org.gnn4j.io.text.TableReader;
import org.gnn4j.support.Enums;
import org.gnn4j.train.TrainedModel;

/** The options of one reading, as typed. For a trained model, those of its training data stand in for any not given. */
public final class TableOptions {
    /** What becomes of the column of labels. */
    public enum Labels {
        CLASSES,
        IF_CLASSES,
        UNREAD
    }

    public static final String YES = "yes";

    /** Beside the options, a model keeps these two facts of its files. */
    private static final String SPACES = "id-spaces";

    private static final String WEIGHTED = "weighted";

    public Labels labels = Labels.CLASSES;

    /** Null if a model is yet to be trained. */
    public TrainedModel model;

    /** Of the reading that is under way. */
    public Progress progress = Progress.unwatched();

    private final Map<TableOption, List<String>> given = new EnumMap<>(TableOption.class);

    /** Null takes the option back. */
    public void set(TableOption option, String value) {
        if (value == null) {
            given.remove(option);
        } else {
            given.put(option, List.of(value));
        }
    }

    /** Gives an option that is off by default. Turned off, it still contradicts a model that had it. */
    public void setIf(boolean on, TableOption option, String value) {
        given.put(option, on ? List.of(value) : List.of());
    }

    public void add(TableOption option, String... values) {
        if (values.length > 0) {
            Collections.addAll(given.computeIfAbsent(option, absent -> new ArrayList<>()), values);
        }
    }

    public List<String> given(TableOption option) {
        return given.getOrDefault(option, List.of());
    }

    List<String> all(TableOption option) {
        Set<String> values = new LinkedHashSet<>();
        if (option.addsUp() || !given.containsKey(option)) {
            values.addAll(trained(option));
        }
        values.addAll(given(option));
        return List.copyOf(values);
    }

    /** Null if it was not given, now or in training. */
    public String text(TableOption option) {
        List<String> values = all(option);
        return values.isEmpty() ? null : values.get(0);
    }

    public boolean has(TableOption option) {
        return text(option) != null;
    }

    boolean isGiven(TableOption option) {
        return !given(option).isEmpty();
    }

    /** Returns the column that an option names or, if it names none, the one with a usual name; or {@code ABSENT}. */
    int column(TableReader table, TableOption option, List<String> usual) {
        List<String> header = table.header();
        int asTrained = trained(option).isEmpty()
                ? ColumnNames.ABSENT
                : ColumnNames.find(header, trained(option).get(0));
        if (!isGiven(option)) {
            return asTrained != ColumnNames.ABSENT ? asTrained : ColumnNames.find(header, usual);
        }
        int column = ColumnNames.find(header, text(option));
        // Later files may name a column otherwise, and a model may be scored against other labels.
        if (asTrained != ColumnNames.ABSENT
                && column != asTrained
                && option != TableOption.LABEL
                && option != TableOption.SPLIT_COLUMN) {
            throw contradiction(option);
        }
        return column;
    }

    /** The kinds that columns were declared to be, by name. */
    public Map<String, Column.Kind> kinds() {
        return kinds(all(TableOption.TYPE));
    }

    public static Map<String, Column.Kind> kinds(List<String> assignments) {
        Map<String, Column.Kind> kinds = new LinkedHashMap<>();
        for (String assignment : assignments) {
            int equals = assignment.lastIndexOf('=');
            kinds.put(assignment.substring(0, equals), constant(Column.Kind.class, assignment.substring(equals + 1)));
        }
        return kinds;
    }

    Repeats repeats() {
        return has(TableOption.REPEATS) ? constant(Repeats.class, text(TableOption.REPEATS)) : Repeats.SUM;
    }

    /** What the model made of each column of its training data; nothing without a model. */
    List<FeatureEncoding.Reading> modelColumns() {
        return model == null ? List.of() : model.encoding().readings();
    }

    /** Whether the model has this column as a feature. */
    public boolean modelUses(String column) {
        return modelColumns().stream()
                .anyMatch(known -> !known.leftOut() && known.name().equalsIgnoreCase(column));
    }

    /** Returns this advice on using some data or, since a model cannot follow it, why the data is not used. */
    public String advice(String beforeTraining) {
        return model == null ? beforeTraining : "the model was trained without";
    }

    TableReader open(TableFile file) throws FileException {
        return TableReader.open(file, dialect(), progress);
    }

    TableReader openNodes(TableFile file) throws IOException {
        return TableReader.openHalf(file, dialect(), progress, false);
    }

    Dialect dialect() {
        Set<String> names = new HashSet<>();
        for (TableOption column : EnumSet.range(TableOption.ID, TableOption.SPLIT_COLUMN)) {
            if (has(column)) {
                names.add(ColumnNames.key(text(column)));
            }
        }
        return new Dialect(
                has(TableOption.ENCODING) ? Charset.forName(text(TableOption.ENCODING)) : StandardCharsets.UTF_8,
                has(TableOption.SEPARATOR) ? text(TableOption.SEPARATOR).charAt(0) : Dialect.UNKNOWN,
                has(TableOption.QUOTES) ? constant(RowScanner.Quotes.class, text(TableOption.QUOTES)) : null,
                has(TableOption.HEADER) ? text(TableOption.HEADER).equals(YES) : null,
                has(TableOption.DECIMAL) ? text(TableOption.DECIMAL).charAt(0) : Dialect.UNKNOWN,
                names);
    }

    /** Refuses any option but these, for a file in a format that has no use for it. */
    public void allowOnly(Set<TableOption> allowed, Path file) {
        for (TableOption option : given.keySet()) {
            if (isGiven(option) && !allowed.contains(option)) {
                throw new OptionException(option + " is for tables, but " + file + " is in another format");
            }
        }
    }

    /** Refuses options that would give the model another kind of graph than it was trained on. */
    public void requireAsTrained() {
        for (TableOption option : given.keySet()) {
            boolean differs = option == TableOption.WEIGHT
                    ? trained(WEIGHTED).isEmpty() && !trainedOptions().isEmpty()
                    : option.bindsModel()
                            && trainedOptions().containsKey(option.key())
                            && !Set.copyOf(given(option)).equals(Set.copyOf(trained(option)));
            if (differs) {
                throw contradiction(option);
            }
        }
        Map<String, Column.Kind> asTrained = kinds(trained(TableOption.TYPE));
        for (Map.Entry<String, Column.Kind> kind :
                kinds(given(TableOption.TYPE)).entrySet()) {
            if (asTrained.getOrDefault(kind.getKey(), kind.getValue()) != kind.getValue()) {
                throw contradiction(TableOption.TYPE);
            }
        }
    }

    /** Refuses tables whose ids would be merged or parted otherwise than in training. */
    void requireSpacesAsTrained(Set<String> spaces) {
        List<String> asTrained = trained(SPACES);
        if (!asTrained.isEmpty() && !(asTrained.containsAll(spaces) && spaces.size() > 1)) {
            throw new OptionException("the model was trained with the id spaces " + String.join(", ", asTrained)
                    + "; give them to these files too, as in --nodes SPACE=FILE --edges SPACE:SPACE=FILE");
        }
    }

    /**
     * Ends a reading: gives the graph its notes, and the options that a model of it is to keep.
     *
     * @param spaces of the ids; null for a format that has no columns or types
     */
    public Graph withOrigin(Graph graph, Set<String> spaces, Notes notes) {
        boolean needsWeights = model != null
                && (model.edgeWeightScale() != 1 || !trained(WEIGHTED).isEmpty());
        if (needsWeights && !graph.isWeighted() && graph.edgeCount() > 0) {
            throw new OptionException(
                    "the model was trained on weighted edges, but these have no weights; give --weight or --repeats as in training");
        }
        MergeCounts merged = graph.merged();
        if (merged.undeclaredNodes() > 0) {
            notes.add(merged.edgesToUndeclared() + " edges name " + merged.undeclaredNodes()
                    + " ids that have no row; they are kept as nodes without features or label");
        }
        return graph.withOrigin(new Origin(toKeep(graph, spaces), notes.sentences()));
    }

    private Map<String, List<String>> toKeep(Graph graph, Set<String> spaces) {
        Map<String, List<String>> kept = new HashMap<>();
        for (TableOption option : TableOption.values()) {
            if (has(option) || (option.bindsModel() && spaces != null)) {
                kept.put(option.key(), all(option));
            }
        }
        kept.put(WEIGHTED, graph.isWeighted() ? List.of(YES) : List.of());
        if (spaces != null && spaces.size() > 1) {
            kept.put(SPACES, List.copyOf(new TreeSet<>(spaces)));
        }
        return kept;
    }

    private static <T extends Enum<T>> T constant(Class<T> type, String text) {
        return Enums.find(type, text)
                .orElseThrow(() -> new IllegalArgumentException("the model's option '" + text + "' is unknown"));
    }

    private OptionException contradiction(TableOption option) {
        List<String> values = trained(option);
        return new OptionException("the model was trained "
                + (values.isEmpty()
                        ? "without " + option
                        : "with " + option + (values.equals(List.of(YES)) ? "" : " " + String.join(" ", values)))
                + ", and reads new data alike; leave " + option + " out, or train another model");
    }

    private List<String> trained(TableOption option) {
        return trained(option.key());
    }

    private List<String> trained(String key) {
        return trainedOptions().getOrDefault(key, List.of());
    }

    private Map<String, List<String>> trainedOptions() {
        return model == null ? Map.of() : model.encoding().readingOptions();
    }
}
