package org.gnn4j.graph.propagate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Relation;
import org.gnn4j.graph.Relation.Direction;
import org.gnn4j.support.Enums;
import org.gnn4j.support.Snapshot;

/**
 * The relations that a model has weights for, each in its slot. Parts that did not vary in training are left empty, so
 * that they may differ in new data.
 *
 * @param hasOthers whether one more slot takes all rarer relations
 */
public record KnownRelations(List<Relation> named, boolean hasOthers) {
    /** One slot for all edges. */
    public static final KnownRelations PLAIN = new KnownRelations(List.of(Relation.PLAIN), false);

    /** The slot of a relation that the model does not read. */
    public static final int NONE = -1;

    private static final int MOST_SLOTS = 24;

    public static KnownRelations fit(Graph graph) {
        KnownRelations all = new KnownRelations(List.copyOf(graph.relations().keySet()), false);
        Map<Relation, Long> counts = new HashMap<>();
        UnaryOperator<Relation> blanked = all.keeping(values -> values.size() > 1);
        graph.relations().forEach((relation, count) -> counts.merge(blanked.apply(relation), (long) count, Long::sum));
        List<Relation> commonest = new ArrayList<>(counts.keySet());
        commonest.sort(
                Comparator.<Relation, Long>comparing(counts::get).reversed().thenComparing(Relation::toString));
        boolean hasOthers = commonest.size() > MOST_SLOTS;
        return commonest.size() < 2
                ? PLAIN
                : new KnownRelations(
                        List.copyOf(hasOthers ? commonest.subList(0, MOST_SLOTS - 1) : commonest), hasOthers);
    }

    /** Empties each part of a relation, unless the values that it has here pass a test. */
    private UnaryOperator<Relation> keeping(Predicate<Set<String>> test) {
        boolean nodes = test.test(values(Relation::nodeType)), edges = test.test(values(Relation::edgeType));
        boolean directed = named.stream().anyMatch(relation -> relation.direction() != Direction.BOTH);
        return relation -> new Relation(
                nodes ? relation.nodeType() : "",
                edges ? relation.edgeType() : "",
                directed ? relation.direction() : Direction.BOTH,
                nodes ? relation.neighbourType() : "");
    }

    private Set<String> values(Function<Relation, String> part) {
        return named.stream().map(part).collect(Collectors.toSet());
    }

    /** A name for each slot. */
    public List<String> names() {
        return Stream.concat(named.stream().map(Relation::toString), hasOthers ? Stream.of("others") : Stream.of())
                .toList();
    }

    /**
     * A relation's slot, or {@link #NONE}. A type that is not given is that of the one known relation that fits.
     *
     * @throws IllegalArgumentException if several fit
     */
    public int slotOf(Relation given) {
        Relation relation = keeping(values -> !values.equals(Set.of(""))).apply(given);
        List<Relation> fitting = named.contains(relation)
                ? List.of(relation)
                : named.stream().filter(known -> fits(relation, known)).toList();
        if (fitting.size() > 1) {
            throw new IllegalArgumentException(
                    "the edges '" + relation + "' lack a type that the model needs: they could be '" + fitting.get(0)
                            + "' or '" + fitting.get(1) + "'; give nodes and edges their types, as in training");
        }
        return fitting.isEmpty() ? (hasOthers ? named.size() : NONE) : named.indexOf(fitting.get(0));
    }

    private static boolean fits(Relation given, Relation known) {
        BiPredicate<String, String> allows = (type, other) -> type.isEmpty() || type.equals(other);
        return given.direction() == known.direction()
                && allows.test(given.nodeType(), known.nodeType())
                && allows.test(given.edgeType(), known.edgeType())
                && allows.test(given.neighbourType(), known.neighbourType());
    }

    /**
     * A sentence on the relations that the model leaves out, if there are any.
     *
     * @param counts as {@link Graph#relations} gives them
     * @throws IllegalArgumentException if they are most of the edges
     */
    public List<String> notes(Map<Relation, Integer> counts) {
        List<Relation> unknown = equals(PLAIN)
                ? List.of()
                : counts.keySet().stream()
                        .filter(relation -> slotOf(relation) == NONE)
                        .toList();
        if (unknown.isEmpty()) {
            return List.of();
        }
        long leftOut = unknown.stream().mapToLong(counts::get).sum(),
                all = counts.values().stream().mapToLong(count -> count).sum();
        String found = leftOut / 2 + " of " + all / 2 + " edges are of kinds that are new to the model, such as '"
                + unknown.get(0) + "' where it knows '" + named.get(0) + "'";
        if (2 * leftOut > all) {
            throw new IllegalArgumentException(found + "; name the types, or their files, as in training");
        }
        return List.of(found + "; they are left out");
    }

    public Snapshot snapshot() {
        return new Snapshot()
                .put("others", hasOthers)
                .put(
                        "named",
                        named.stream()
                                .map(relation -> new Snapshot()
                                        .put("node", relation.nodeType())
                                        .put("edge", relation.edgeType())
                                        .put("direction", Enums.spelling(relation.direction()))
                                        .put("neighbour", relation.neighbourType()))
                                .toList());
    }

    public static KnownRelations restore(Snapshot saved) {
        return new KnownRelations(
                saved.parts("named").stream()
                        .map(each -> new Relation(
                                each.text("node"),
                                each.text("edge"),
                                Enums.find(Direction.class, each.text("direction"))
                                        .orElseThrow(() -> each.refusal("direction", "in, out or both")),
                                each.text("neighbour")))
                        .toList(),
                saved.flag("others"));
    }
}
