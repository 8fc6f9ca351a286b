package org.gnn4j.io;

import static org.gnn4j.io.ColumnNames.ABSENT;

import java.util.ArrayList;
import java.util.List;

/** Where an edge table has its ends, and its weight and type if any. */
record EdgeColumns(int source, int target, int weight, int type) {
    /** A weight column may be absent from this table only if it is {@code oneOfSeveral}. */
    static EdgeColumns of(
            TableReader table, TableOptions options, IdTable ids, boolean oneOfSeveral, List<String> notes)
            throws InputException {
        List<String> header = table.header();
        if (header.size() < 2) {
            throw table.error("found " + (header.isEmpty() ? "no rows" : "one column")
                    + "; expected a source and a target. Is the --separator an unusual one?");
        }
        int source = find(table, options.source, "--source", ColumnNames.SOURCE, oneOfSeveral);
        int target = find(table, options.target, "--target", ColumnNames.TARGET, oneOfSeveral);
        int weight = find(table, options.weight, "--weight", List.of(), oneOfSeveral);
        if (source == ABSENT || target == ABSENT) {
            List<Integer> candidates = candidates(table, ids, List.of(source, target, weight));
            int missing = (source == ABSENT ? 1 : 0) + (target == ABSENT ? 1 : 0);
            if (candidates.size() < missing) {
                throw table.error(
                        "found no source and target; name them with --source and --target: " + table.describeColumns());
            }
            source = source == ABSENT ? candidates.get(0) : source;
            target = target == ABSENT ? candidates.get(missing - 1) : target;
            if (candidates.size() > missing) {
                notes.add(table.file() + ": took the columns " + header.get(source) + " and " + header.get(target)
                        + " as the ends of edges; --source and --target name others");
            }
        }
        if (source == target) {
            throw table.error("column " + (source + 1) + " would be both ends; name them with --source and --target");
        }
        if (options.weight == null && ColumnNames.find(header, "weight") != ABSENT) {
            notes.add(table.file() + ": the column weight is not used; add --weight weight to use it");
        }
        return new EdgeColumns(source, target, weight, ColumnNames.find(header, ColumnNames.EDGE_TYPE));
    }

    private static int find(TableReader table, String name, String option, List<String> usual, boolean mayLack)
            throws InputException {
        if (name == null || (mayLack && ColumnNames.find(table.header(), name) == ABSENT)) {
            return ColumnNames.find(table.header(), usual);
        }
        return table.column(name, option);
    }

    /** Returns the columns that could be ends: those that hold ids of nodes, if enough do. */
    private static List<Integer> candidates(TableReader table, IdTable ids, List<Integer> taken) {
        List<Integer> free = new ArrayList<>();
        List<Integer> matching = new ArrayList<>();
        for (int column = 0; column < table.width(); column++) {
            String key = ColumnNames.key(table.header().get(column));
            boolean numbersTheRows =
                    table.width() > 2 && List.of("", "id", "~id", "edgeid").contains(key);
            if (!taken.contains(column) && !numbersTheRows) {
                free.add(column);
                if (holdsIds(table.layout().rows, column, ids)) {
                    matching.add(column);
                }
            }
        }
        return matching.size() >= 2 ? matching : free;
    }

    private static boolean holdsIds(List<List<String>> rows, int column, IdTable ids) {
        int known = 0;
        for (List<String> row : rows) {
            known += column < row.size() && ids.find(row.get(column)) != IdTable.ABSENT ? 1 : 0;
        }
        return 2 * known >= rows.size();
    }
}
