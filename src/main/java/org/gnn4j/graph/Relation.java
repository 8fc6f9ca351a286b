package org.gnn4j.graph;

/**
 * A kind of edge, as seen from one of its ends. So each kind is two relations, unless both ends have one type and
 * direction does not count. A type that was not given is empty.
 *
 * @param nodeType that of this end
 * @param neighbourType that of the other end
 */
public record Relation(String nodeType, String edgeType, Direction direction, String neighbourType) {
    /** The only relation of a graph without types and directions. */
    public static final Relation PLAIN = new Relation("", "", Direction.BOTH, "");

    /** Which way an edge was listed, in a graph that {@linkplain GraphBuilder#countDirections counts directions}. */
    public enum Direction {
        OUT,
        IN,
        BOTH
    }

    /** For example {@code customer -buys-> product}. */
    @Override
    public String toString() {
        return (nodeType
                        + (direction == Direction.IN ? " <-" : " -")
                        + edgeType
                        + (direction == Direction.OUT ? "-> " : "- ")
                        + neighbourType)
                .strip();
    }
}
