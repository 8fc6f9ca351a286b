package org.gnn4j.io.table;

import static org.gnn4j.io.text.ColumnNames.ABSENT;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.gnn4j.io.id.IdNumbers;
import org.gnn4j.io.text.ColumnNames;
import org.gnn4j.io.text.FileException;
import org.gnn4j.io.text.Notes;
import org.gnn4j.io.text.NumberCells;
import org.gnn4j.io.text.TableReader;

/** Where an edge table has its ends, and its weight and type if any. */
record EdgeColumns(int source, int target, int weight, int type) {
    private static final List<String> ROW_NAMES = List.of("", "id", "~id", "edgeid", "unnamed0", "index");

    private static final Pattern DIRECTED = Pattern.compile("src|source|from|start|origin|parent|child|head|left");

    /** A column that an option names may be absent from this table only if it is {@code oneOfSeveral}. */
    static EdgeColumns of(TableReader table, TableOptions options, IdNumbers ids, boolean oneOfSeveral, Notes notes)
            throws FileException {
        List<String> header = table.header();
        if (header.size() < 2) {
            throw table.error("found " + (header.isEmpty() ? "no rows" : "one column")
                    + "; expected a source and a target. Is the --separator an unusual one?");
        }
        int source = find(table, options, TableOption.SOURCE, ColumnNames.SOURCE, oneOfSeveral);
        int target = find(table, options, TableOption.TARGET, ColumnNames.TARGET, oneOfSeveral);
        int weight = find(table, options, TableOption.WEIGHT, List.of(), oneOfSeveral);
        int missing = (source == ABSENT ? 1 : 0) + (target == ABSENT ? 1 : 0);
        if (missing > 0) {
            List<Integer> candidates = candidates(table, ids, List.of(source, target, weight));
            if (candidates.size() < missing) {
                throw table.error(
                        "found no source and target; name them with --source and --target: " + table.describeColumns());
            }
            source = source == ABSENT ? candidates.get(0) : source;
            target = target == ABSENT ? candidates.get(missing - 1) : target;
            if (candidates.size() > missing) {
                EdgeListCheck.require(table, source, target);
                notes.add(
                        table.file(),
                        "took the columns " + table.name(source) + " and " + table.name(target)
                                + " as the ends of edges; --source and --target name others");
            }
        }
        if (source == target) {
            throw table.error("column " + (source + 1) + " would be both ends; name them with --source and --target");
        }
        return new EdgeColumns(source, target, weight, ColumnNames.find(header, ColumnNames.EDGE_TYPE));
    }

    /** Whether a column only names or numbers the rows. */
    static boolean namesRows(TableReader table, int column) {
        return table.width() > 2
                && ROW_NAMES.contains(ColumnNames.key(table.header().get(column)));
    }

    /** Whether the ends have names such as customer and vendor, which share no word, unlike user and user's friend. */
    boolean mayNameDifferentThings(TableReader table) {
        String one = stem(table.name(source)), other = stem(table.name(target));
        boolean alike = one.contains(other)
                || other.contains(one)
                || one.regionMatches(0, other, 0, 4)
                || one.regionMatches(one.length() - 4, other, other.length() - 4, 4);
        return !alike
                && !DIRECTED.matcher(one).find()
                && ColumnNames.find(table.header(), ColumnNames.SOURCE) == ABSENT
                && Math.min(one.length(), other.length()) > 1;
    }

    private static String stem(String name) {
        return ColumnNames.key(name).replaceAll("\\d|id$", "");
    }

    private static int find(
            TableReader table, TableOptions options, TableOption option, List<String> usual, boolean mayLack)
            throws FileException {
        int column = options.column(table, option, usual);
        if (column == ABSENT && options.isGiven(option) && !mayLack) {
            throw option.noColumn(table, options.text(option));
        }
        return column == ABSENT ? ColumnNames.find(table.header(), usual) : column;
    }

    /** Returns the columns that could be ends: those that hold ids of nodes, if enough do. */
    private static List<Integer> candidates(TableReader table, IdNumbers ids, List<Integer> taken) {
        List<Integer> free = IntStream.range(0, table.width())
                .filter(column -> !taken.contains(column) && !namesRows(table, column))
                .boxed()
                .toList();
        List<Integer> matching = free.stream()
                .filter(column -> holdsIds(table.sample(column), ids))
                .toList();
        return matching.size() >= 2 ? matching : free;
    }

    private static boolean holdsIds(List<String> cells, IdNumbers ids) {
        long known = cells.stream()
                .filter(cell -> ids.contains(cell) || ids.contains(NumberCells.whole(cell)))
                .count();
        return known > 0 && 2 * known >= cells.size();
    }
}
