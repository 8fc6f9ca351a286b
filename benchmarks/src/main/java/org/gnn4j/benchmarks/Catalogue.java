package org.gnn4j.benchmarks;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.gnn4j.support.Json;

/** Prints the jobs and shapes as JSON, so that the comparison times exactly those that JMH does. */
public final class Catalogue {
    private Catalogue() {}

    public static void main(String[] args) {
        System.out.println(Json.write(Map.of(
                "jobs",
                Arrays.stream(Job.values()).map(Catalogue::describe).toList(),
                "requests",
                Arrays.stream(Request.values()).map(Catalogue::describe).toList(),
                "layers",
                Arrays.stream(Layer.values()).map(Catalogue::describe).toList(),
                "orientations",
                Arrays.stream(Layer.Orientation.values()).map(Enum::name).toList(),
                "adjacencies",
                Arrays.stream(Adjacency.values()).map(Enum::name).toList(),
                "widths",
                Arrays.stream(Adjacency.Width.values())
                        .map(Adjacency.Width::columns)
                        .toList())));
    }

    private static Map<String, Object> describe(Job job) {
        return Map.of(
                "constant", job.name(),
                "model", job.model,
                "dataset", job.dataset.name(),
                "file", job.dataset.file().toString(),
                "split", job.dataset.split(),
                "settings", job.settings);
    }

    private static Map<String, Object> describe(Request request) {
        return Map.of(
                "constant", request.name(), "job", request.job.name(), "scope", request.oneNode ? "node" : "graph");
    }

    private static Map<String, Object> describe(Layer layer) {
        return Map.of("constant", layer.name(), "sizes", List.of(layer.rows, layer.inputs, layer.outputs));
    }
}
