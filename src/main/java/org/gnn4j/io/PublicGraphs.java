package org.gnn4j.io;

import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.gnn4j.graph.Graph;
import org.gnn4j.io.text.OutputFile;

/**
 * Public graphs by name: {@code cora}, {@code citeseer}, {@code pubmed}, {@code photo} and {@code cs}. Nothing else in
 * gnn4j uses the network.
 *
 * <pre>{@code
 * Graph cora = PublicGraphs.standard().read("cora");
 * }</pre>
 *
 * <p>A graph is looked for in the data folder, which is only read, and then in the cache. What the cache lacks is
 * downloaded into it. Every file is checked against a pinned hash, wherever it comes from.
 */
public final class PublicGraphs {
    private final List<PublicSet> sets;
    private final Optional<Path> dataFolder;
    private final Path cache;
    private final String server;

    /** Follows downloads. */
    @FunctionalInterface
    public interface Progress {
        /** Reports the bytes of a file received so far, starting with 0. The total is -1 if it is unknown. */
        void received(String file, long bytes, long total);
    }

    PublicGraphs(List<PublicSet> sets, Optional<Path> dataFolder, Path cache, String server) {
        this.sets = sets;
        this.dataFolder = dataFolder;
        this.cache = cache;
        this.server = server.endsWith("/") ? server : server + "/";
    }

    /**
     * Takes its places from system properties, or else from environment variables.
     *
     * <ul>
     *   <li>{@code gnn4j.data}, {@code GNN4J_DATA}: the data folder; none by default
     *   <li>{@code gnn4j.cache}, {@code GNN4J_CACHE}: the cache; {@code ~/.cache/gnn4j} by default
     *   <li>{@code gnn4j.mirror}, {@code GNN4J_MIRROR}: an address to use for {@code https://raw.githubusercontent.com}
     * </ul>
     *
     * <p>Downloads heed the JDK's proxy properties, or else {@code HTTPS_PROXY} and {@code NO_PROXY}.
     */
    public static PublicGraphs standard() {
        String data = setting("gnn4j.data", "GNN4J_DATA", "");
        return new PublicGraphs(
                PublicSet.ALL,
                data.isEmpty() ? Optional.empty() : Optional.of(Path.of(data)),
                Path.of(setting("gnn4j.cache", "GNN4J_CACHE", System.getProperty("user.home") + "/.cache/gnn4j")),
                setting("gnn4j.mirror", "GNN4J_MIRROR", "https://raw.githubusercontent.com"));
    }

    /** Returns the names of the graphs. */
    public List<String> names() {
        return sets.stream().map(PublicSet::name).collect(Collectors.toList());
    }

    /** Reads a graph, with its public split if it has one, and first downloads it if need be. */
    public Graph read(String name) throws InputException {
        return GraphFiles.read(fetch(name, (file, bytes, total) -> {}));
    }

    /**
     * Finds or downloads a graph's files, and returns the path to give to {@link GraphFiles#read}.
     *
     * @throws IllegalArgumentException if the name is not one of {@link #names}
     */
    public Path fetch(String name, Progress progress) throws InputException {
        PublicSet set = find(name);
        Path cached = cache.resolve(set.folder());
        try {
            if (dataFolder.isPresent()) {
                for (Path folder : List.of(dataFolder.get().resolve(set.folder()), dataFolder.get())) {
                    if (holds(folder, set)) {
                        return folder.resolve(set.entry());
                    }
                }
            }
            for (PinnedFile file : set.files()) {
                if (!file.isIntactIn(cached)) {
                    download(file, address(set.source() + file.name()), cached, progress);
                }
            }
            return cached.resolve(set.entry());
        } catch (IOException failure) {
            throw InputException.in(cached, failure);
        }
    }

    private URI address(String path) {
        try {
            return new URI(server + path).toURL().toURI();
        } catch (MalformedURLException | URISyntaxException | IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    "the mirror is '" + server + "'; expected an address such as https://HOST/PATH", e);
        }
    }

    private PublicSet find(String name) {
        int position = names().indexOf(name);
        if (position < 0) {
            throw new IllegalArgumentException(
                    "no public graph is named '" + name + "'; expected one of " + String.join(", ", names()));
        }
        return sets.get(position);
    }

    /** A copy that differs is refused, not passed over: the user meant it to be read. */
    private static boolean holds(Path folder, PublicSet set) throws IOException {
        for (PinnedFile file : set.files()) {
            Path copy = folder.resolve(file.name());
            if (!Files.exists(copy)) {
                return false;
            }
            if (!file.isIntactIn(folder)) {
                throw new InputException(
                        copy,
                        "differs from the published file; download it again, or give its path instead of the name '"
                                + set.name() + "'");
            }
        }
        return true;
    }

    private static void download(PinnedFile file, URI address, Path folder, Progress progress) throws IOException {
        Path target = folder.resolve(file.name());
        OutputFile output;
        try {
            output = InputException.calling(
                    () -> OutputFile.at(Files.createDirectories(folder).resolve(file.name())));
        } catch (IOException failure) {
            throw new InputException(target, "cannot be cached (" + failure + "); set GNN4J_CACHE to another folder");
        }
        byte[] content;
        try {
            content = file.download(address, progress);
        } catch (IOException failure) {
            throw new InputException(
                    target,
                    "cannot be downloaded from " + address + " (" + failure
                            + "); try again, or put the graph's files in a folder and set GNN4J_DATA to it");
        }
        output.write(out -> out.write(content));
    }

    private static String setting(String property, String variable, String otherwise) {
        String value = System.getProperty(property, "");
        if (value.isEmpty()) {
            value = System.getenv().getOrDefault(variable, "");
        }
        return value.isEmpty() ? otherwise : value;
    }
}
