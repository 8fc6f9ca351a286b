package org.gnn4j.io.table;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.gnn4j.graph.Column;
import org.gnn4j.graph.Graph;
import org.gnn4j.io.text.ColumnNames;
import org.gnn4j.io.text.Excerpts;
import org.gnn4j.io.text.FileException;
import org.gnn4j.io.text.Notes;
import org.gnn4j.io.text.NullMarks;
import org.gnn4j.train.Classifier;

/** The check, after reading any format, that the labels are classes: one for each meaning, and none for "no label". */
public final class ClassCheck {
    /** More different numbers than this are amounts, unless they number the classes. */
    private static final int MOST_CODES = 32;

    private static final int MOST_FRACTIONS = 12;

    /** With fewer labelled nodes, labels may all differ by chance, and are not taken for captions. */
    private static final int FEWEST_CAPTIONS = 20;

    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d+([.,]\\d+)?([eE][-+]?\\d+)?");

    private final Graph graph;
    private final Path file;
    private final String column;
    private final TableOptions options;
    private final Notes notes;

    /** Whether the user said that each label is a class. */
    private final boolean asGiven;

    /** For each class, how many nodes have it. */
    private final Map<String, Integer> sizes = new LinkedHashMap<>();

    /** The class of each of the graph's labels. */
    private final List<String> classOfLabel = new ArrayList<>();

    private final List<String> known;

    public ClassCheck(Graph graph, Path file, String column, TableOptions options, Notes notes) {
        this.graph = graph;
        this.file = file;
        this.column = column;
        this.options = options;
        this.notes = notes;
        this.known = options.model instanceof Classifier classifier ? classifier.classNames() : List.of();
        this.asGiven = options.kinds().entrySet().stream()
                .anyMatch(kind -> kind.getValue() == Column.Kind.CATEGORY
                        && ColumnNames.find(List.of(column), kind.getKey()) == 0);
    }

    /**
     * Returns the graph with its classes.
     *
     * @param mayHoldAnything whether the labels are a column like any other, rather than in a format that stores only classes
     */
    public Graph apply(boolean mayHoldAnything) throws FileException {
        mergeSpellings();
        try {
            dropMarks();
            if (mayHoldAnything && !asGiven && known.isEmpty()) {
                requireClasses();
            }
        } catch (FileException noClasses) {
            if (options.labels == TableOptions.Labels.CLASSES) {
                throw noClasses;
            }
            notes.add(noClasses.getMessage());
            sizes.clear();
        }
        return classOfLabel.equals(graph.classNames()) && sizes.size() == classOfLabel.size() ? graph : relabelled();
    }

    /** Puts class 2 before class 10, and words in their own order. */
    static List<String> sorted(Collection<String> names) {
        List<String> sorted = new ArrayList<>(names);
        Collections.sort(sorted);
        if (countNumbers(names) == names.size()) {
            sorted.sort(Comparator.comparingInt(String::length));
        }
        return sorted;
    }

    /** A class takes the model's spelling, or else its commonest. */
    private void mergeSpellings() {
        List<String> labels = graph.classNames();
        int[] counts = new int[labels.size() + 1];
        for (int node = 0; node < graph.nodeCount(); node++) {
            counts[graph.label(node) + 1]++;
        }
        Map<String, Integer> commonest = new HashMap<>();
        Set<String> respelled = new HashSet<>();
        for (int label = 0; label < labels.size(); label++) {
            Integer other = commonest.get(key(labels.get(label)));
            if (other != null) {
                respelled.add(key(labels.get(label)));
            }
            if (other == null || counts[label + 1] > counts[other + 1]) {
                commonest.put(key(labels.get(label)), label);
            }
        }
        Map<String, String> spellings = new HashMap<>();
        for (String name : known) {
            spellings.put(key(name), name);
        }
        for (int label = 0; label < labels.size(); label++) {
            String own = LabelSpelling.of(labels.get(label)),
                    usual = LabelSpelling.of(labels.get(commonest.get(key(own))));
            String given = labels.get(label),
                    name = respelled.contains(key(own)) || own.isEmpty() ? usual : LabelSpelling.visible(given);
            classOfLabel.add(known.contains(given) ? given : spellings.getOrDefault(key(own), name));
            sizes.merge(classOfLabel.get(label), counts[label + 1], Integer::sum);
            if (!own.equals(usual)) {
                notes.add(
                        file,
                        "the labels '" + usual + "' and '" + own + "' were taken for one class; if they are two, add "
                                + declaration());
            }
        }
    }

    private String key(String label) {
        return asGiven || NullMarks.amongNumbers(label) ? LabelSpelling.of(label) : LabelSpelling.key(label);
    }

    private void dropMarks() throws FileException {
        for (String mark : options.all(TableOption.UNLABELLED)) {
            sizes.keySet().removeIf(name -> key(name).equals(key(mark)));
        }
        sizes.remove("");
        List<String> names = new ArrayList<>(), marks = new ArrayList<>();
        for (String name : sizes.keySet()) {
            (NullMarks.amongNumbers(name) ? marks : names).add(name);
        }
        if (asGiven) {
            return;
        }
        long numbers = countNumbers(names);
        for (String mark : marks) {
            if (!known.contains(mark)
                    && (NullMarks.isSure(mark) || numbers == names.size() || meansNoLabel(mark, names))) {
                drop(mark);
            }
        }
        if (numbers == names.size() && isMinusOneAMark(names)) {
            drop("-1");
        } else if (numbers >= 2 && numbers == names.size() - 1) {
            for (String name : names) {
                if (!NUMBER.matcher(name).matches() && !known.contains(name)) {
                    throw twoWays(name, "among numbers");
                }
            }
        }
    }

    /** Judges a mark among words by its spelling. */
    private boolean meansNoLabel(String mark, List<String> names) throws FileException {
        if (!NullMarks.isDoubtful(mark) || !NullMarks.isSpelledLike(mark, names) || !known.isEmpty()) {
            return NullMarks.isDoubtful(mark);
        }
        long codes = names.stream().filter(name -> name.matches("[A-Z]{2}")).count();
        // Among codes of countries or continents NA is a class, unless half of the labelled nodes have it.
        if (mark.equals("NA") && 2 * codes > names.size() && 2 * sizes.get(mark) < graph.labelledCount()) {
            notes.add(
                    file,
                    "the label 'NA' is a class like the other codes of two letters; if it means no label, add --unlabelled NA");
            return false;
        }
        throw twoWays(mark, "spelled like the other labels");
    }

    /** -1 means no label, unless it is one of two classes or other classes are negative too. */
    private boolean isMinusOneAMark(List<String> numbers) {
        List<String> negative =
                numbers.stream().filter(number -> number.startsWith("-")).toList();
        return negative.equals(List.of("-1")) && !known.contains("-1") && (numbers.size() != 2 || !known.isEmpty());
    }

    private void drop(String mark) {
        int size = sizes.remove(mark);
        if (!NullMarks.isSure(mark)) {
            notes.add(
                    file,
                    "took '" + mark + "' for no label, on " + size + " nodes; if it is a class, add " + declaration());
        }
    }

    private FileException twoWays(String label, String where) {
        return new FileException(
                file,
                "the label " + Excerpts.quote(label) + " of " + sizes.get(label) + " nodes, " + where
                        + ", may be a class or mean no label; add --unlabelled " + label + " or " + declaration());
    }

    private void requireClasses() throws FileException {
        Column.Builder names = Column.builder(column);
        int count = 0, labelled = 0, alone = 0;
        for (Map.Entry<String, Integer> size : sizes.entrySet()) {
            names.text(count++, size.getKey());
            labelled += size.getValue();
            alone += size.getValue() == 1 ? 1 : 0;
        }
        Column.Kind kind = names.buildForPrediction(count).kind();
        boolean unique = labelled >= FEWEST_CAPTIONS && 2 * alone > labelled;
        boolean amounts =
                (kind == Column.Kind.NUMBER || kind == Column.Kind.DATE) && (unique || areAmounts(sizes.keySet()));
        boolean lists = kind == Column.Kind.VECTOR || (kind == Column.Kind.TAGS && combineEachOther(sizes.keySet()));
        if (amounts || lists || unique) {
            String example = Collections.max(sizes.keySet(), Comparator.comparingInt(String::length));
            throw new FileException(
                    file,
                    "the labels in '" + column + "' are " + (amounts ? "quantities" : lists ? "lists" : "captions")
                            + " such as " + Excerpts.quote(example) + ", with " + count + " different values for "
                            + labelled
                            + " nodes; expected one class a node, so name another column with --label, or --ignore this one. If they are classes, add "
                            + declaration());
        }
    }

    /** Whether some label lists parts that all stand in other labels too, unlike a name that has a comma in it. */
    private static boolean combineEachOther(Set<String> labels) {
        Map<String, Integer> uses = new HashMap<>();
        List<List<String>> lists = new ArrayList<>();
        for (String label : labels) {
            List<String> parts =
                    List.of(label.replaceAll("[\\[\\]{}'\"\\s]", "").split("[;|,]"));
            parts.forEach(part -> uses.merge(part, 1, Integer::sum));
            lists.add(parts);
        }
        return lists.stream()
                .anyMatch(parts -> parts.size() > 1 && parts.stream().allMatch(part -> uses.get(part) > 1));
    }

    private static boolean areAmounts(Set<String> numbers) {
        long least = Long.MAX_VALUE, most = Long.MIN_VALUE;
        for (String number : numbers) {
            try {
                least = Math.min(least, Long.parseLong(number));
                most = Math.max(most, Long.parseLong(number));
            } catch (NumberFormatException fraction) {
                return numbers.size() > MOST_FRACTIONS;
            }
        }
        boolean numberTheClasses = (least == 0 || least == 1) && most < 3L * numbers.size();
        return numbers.size() > MOST_CODES && !numberTheClasses;
    }

    private String declaration() {
        return "--type " + column + "=category";
    }

    private Graph relabelled() {
        List<String> names = sorted(sizes.keySet());
        Map<String, Integer> positions = new HashMap<>();
        for (String name : names) {
            positions.put(name, positions.size());
        }
        int[] labels = graph.labels();
        for (int node = 0; node < labels.length; node++) {
            if (labels[node] != Graph.UNLABELLED) {
                labels[node] = positions.getOrDefault(classOfLabel.get(labels[node]), Graph.UNLABELLED);
            }
        }
        return graph.withLabels(labels, names);
    }

    private static long countNumbers(Collection<String> names) {
        return names.stream().filter(NUMBER.asMatchPredicate()).count();
    }
}
