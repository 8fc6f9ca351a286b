package org.gnn4j.reproduce;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gnn4j.graph.Graph;
import org.gnn4j.io.GraphFiles;
import org.gnn4j.io.InputException;
import org.gnn4j.io.PublicGraphs;

/**
 * Finds the papers' graphs and splits. In a folder, a file may lie in the subfolder of its format or at the top.
 *
 * @param downloads whether the graphs come from {@link PublicGraphs}, as far as it has them
 */
record DataSets(Optional<Path> folder, boolean downloads) {
    private static final int GEOM_SPLITS = 10;
    private static final String PLANETOID = "https://github.com/kimiyoung/planetoid";
    private static final String BENCHMARK = "https://github.com/shchur/gnn-benchmark";

    /** @param files the forms that a graph may have, the published one first */
    private record Source(String home, List<String> files) {}

    private static Source source(String name) {
        return switch (name) {
            case "nell" -> new Source(PLANETOID, List.of("planetoid/ind.nell.0.001.graph", "npz/nell.npz"));
            case "photo" -> new Source(BENCHMARK, List.of("npz/amazon_electronics_photo.npz"));
            case "cs" -> new Source(BENCHMARK, List.of("npz/ms_academic_cs.npz"));
            default ->
                new Source(PLANETOID, List.of("planetoid/ind." + name + ".graph", "npz/planetoid-" + name + ".npz"));
        };
    }

    /** Downloads the public graphs, and looks for the others in their data folder. */
    static DataSets standard() {
        Optional<Path> folder = Stream.of(System.getProperty("gnn4j.data"), System.getenv("GNN4J_DATA"))
                .filter(setting -> setting != null && !setting.isEmpty())
                .findFirst()
                .map(Path::of);
        return new DataSets(folder, true);
    }

    /** Tells whether {@link #read} may have to download this graph. */
    boolean mayDownload(String name) {
        return downloads && PublicGraphs.standard().names().contains(name);
    }

    /** @throws IOException with the cause, and how to get the graph */
    Graph read(String name, PublicGraphs.Progress progress) throws IOException {
        return mayDownload(name)
                ? GraphFiles.read(PublicGraphs.standard().fetch(name, progress))
                : readFromFolder(name);
    }

    /** Never downloads. */
    Graph readFromFolder(String name) throws IOException {
        Source source = source(name);
        List<String> problems = new ArrayList<>();
        for (String file : source.files) {
            Optional<Path> path = locate(file);
            try {
                if (path.isPresent()) {
                    return GraphFiles.read(path.get());
                }
            } catch (InputException unusable) {
                problems.add(unusable.getMessage());
            }
        }
        String files = Path.of(source.files.get(0)).getFileName().toString().replace(".graph", ".*");
        String cause = problems.isEmpty() ? "no " + files + " in " + folderName() : problems.get(0);
        boolean isPublic = PublicGraphs.standard().names().contains(name);
        throw new FileNotFoundException(cause + ". Get " + files + " from " + source.home
                + (isPublic ? ", or name no data folder to have it downloaded" : ""));
    }

    /** The files of the ten Geom-GCN splits, unless one is missing. */
    Optional<List<Path>> geomSplits(String name) {
        List<Path> files = new ArrayList<>();
        for (int split = 0; split < GEOM_SPLITS; split++) {
            locate("geom-splits/" + name + "_split_0.6_0.2_" + split + ".npz").ifPresent(files::add);
        }
        return files.size() == GEOM_SPLITS ? Optional.of(files) : Optional.empty();
    }

    String folderName() {
        return folder.map(Path::toString).orElse("a data folder");
    }

    private Optional<Path> locate(String file) {
        return folder.stream()
                .flatMap(top ->
                        Stream.of(top.resolve(file), top.resolve(Path.of(file).getFileName())))
                .filter(Files::exists)
                .findFirst();
    }
}
