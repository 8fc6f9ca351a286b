package org.gnn4j.io;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Which files hold a graph's nodes, edges, labels and features: as the user says, or as a folder shows. */
final class TableFiles {
    /** A table of nodes, and the space of its ids; "" if it has none. */
    record Nodes(Path file, String space) {}

    /** A table of edges, and the id spaces of its ends. */
    record Edges(Path file, String sourceSpace, String targetSpace) {}

    private static final List<String> EXTENSIONS = List.of("csv", "tsv", "tab", "txt", "edges", "edgelist");
    private static final List<String> PROSE = List.of("readme", "license", "licence", "citing", "notes");

    final List<Nodes> nodes = new ArrayList<>();
    final List<Edges> edges = new ArrayList<>();
    final List<Path> labels = new ArrayList<>();
    final List<Path> features = new ArrayList<>();
    final List<Path> unread = new ArrayList<>();

    /** Whether some node or edge table has a plain header, which does not show that it belongs with others. */
    private boolean plainNodes;

    private boolean plainEdges;

    /** Returns these files with those that a folder, or one edge list, has for each part that they lack. */
    TableFiles completedFrom(Path place, TableOptions options) throws IOException {
        TableFiles found = new TableFiles();
        if (!Files.isDirectory(place)) {
            found.edges.add(new Edges(place, "", ""));
            return found.overriddenBy(this);
        }
        for (Path file : visibleFiles(place)) {
            if (!names(file)) {
                found.classify(file, options);
            }
        }
        found.overriddenBy(this).requireOneGraph(place);
        return found;
    }

    /** Tells whether this is a table, or a folder with one, by the files' names. */
    static boolean anyAt(Path place) throws IOException {
        for (Path file : Files.isDirectory(place) ? visibleFiles(place) : List.of(place)) {
            if (isTable(file)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isTable(Path file) {
        return EXTENSIONS.contains(extension(file))
                && !PROSE.contains(stem(file).toLowerCase(Locale.ROOT));
    }

    static boolean isJson(Path file) {
        return extension(file).equals("json");
    }

    static String stem(Path file) {
        String name = nameWithoutGz(file);
        return name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
    }

    private static List<Path> visibleFiles(Path folder) throws IOException {
        List<Path> visible = new ArrayList<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                if (!file.getFileName().toString().startsWith(".") && Files.isRegularFile(file)) {
                    visible.add(file);
                }
            }
        }
        Collections.sort(visible);
        return visible;
    }

    private void classify(Path file, TableOptions options) throws IOException {
        String name = stem(file).toLowerCase(Locale.ROOT);
        if (!isTable(file)) {
            (isJson(file) && name.contains("feat") ? features : unread).add(file);
            return;
        }
        try (TableReader table = options.open(file)) {
            List<String> header = table.header();
            boolean typed = false;
            for (String cell : header) {
                typed |= ColumnNames.isTyped(cell);
            }
            boolean hasLabel = has(header, options.label, ColumnNames.LABEL);
            boolean hasId = has(header, options.id, ColumnNames.ID);
            if ((has(header, options.source, ColumnNames.SOURCE) && has(header, options.target, ColumnNames.TARGET))
                    || ((name.contains("edge") || extension(file).startsWith("edge")) && !hasId)) {
                edges.add(new Edges(file, "", ""));
                plainEdges |= !typed;
            } else if (header.size() <= 3 && ColumnNames.find(header, ColumnNames.FEATURE) == 1) {
                features.add(file);
            } else if (header.size() == 2 && !typed && (hasLabel || name.contains("label"))) {
                labels.add(file);
            } else if (hasId || hasLabel || name.contains("node")) {
                nodes.add(new Nodes(file, ""));
                plainNodes |= !typed;
            } else {
                unread.add(file);
            }
        }
    }

    private static boolean has(List<String> header, String named, List<String> usual) {
        return (named != null && ColumnNames.find(header, named) != ColumnNames.ABSENT)
                || ColumnNames.find(header, usual) != ColumnNames.ABSENT;
    }

    private TableFiles overriddenBy(TableFiles given) {
        if (!given.nodes.isEmpty()) {
            unread.addAll(nodeFiles());
            nodes.clear();
            nodes.addAll(given.nodes);
            plainNodes = false;
        }
        if (!given.edges.isEmpty()) {
            unread.addAll(edgeFiles());
            edges.clear();
            edges.addAll(given.edges);
            plainEdges = false;
        }
        replace(labels, given.labels);
        replace(features, given.features);
        return this;
    }

    private void replace(List<Path> found, List<Path> given) {
        if (!given.isEmpty()) {
            unread.addAll(found);
            found.clear();
            found.addAll(given);
        }
    }

    private void requireOneGraph(Path folder) throws InputException {
        if (edges.isEmpty()) {
            throw new InputException(
                    folder,
                    "holds no table of edges, with columns such as source and target; "
                            + "name the tables with --nodes and --edges");
        }
        requireAtMostOne(folder, plainEdges ? edgeFiles() : List.of(), "edges");
        requireAtMostOne(folder, plainNodes ? nodeFiles() : List.of(), "nodes");
        requireAtMostOne(folder, labels, "labels");
        requireAtMostOne(folder, features, "features");
    }

    private static void requireAtMostOne(Path folder, List<Path> files, String part) throws InputException {
        if (files.size() > 1) {
            List<String> names = new ArrayList<>();
            for (Path file : files) {
                names.add(file.getFileName().toString());
            }
            throw new InputException(
                    folder,
                    "holds " + files.size() + " tables that could be the " + part + " (" + GraphFiles.someOf(names)
                            + "); name the files with --nodes, --edges, --labels and --features");
        }
    }

    private boolean names(Path file) throws IOException {
        for (List<Path> part : List.of(nodeFiles(), edgeFiles(), labels, features)) {
            for (Path named : part) {
                if (Files.exists(named) && Files.isSameFile(named, file)) {
                    return true;
                }
            }
        }
        return false;
    }

    private List<Path> nodeFiles() {
        List<Path> files = new ArrayList<>();
        for (Nodes table : nodes) {
            files.add(table.file());
        }
        return files;
    }

    private List<Path> edgeFiles() {
        List<Path> files = new ArrayList<>();
        for (Edges table : edges) {
            files.add(table.file());
        }
        return files;
    }

    private static String extension(Path file) {
        String name = nameWithoutGz(file);
        return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }

    private static String nameWithoutGz(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.toLowerCase(Locale.ROOT).endsWith(".gz") ? name.substring(0, name.length() - 3) : name;
    }
}
