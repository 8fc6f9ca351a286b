package org.gnn4j.io.text;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.gnn4j.graph.Column;

/** What header cells mean: the usual names of the special columns, and the typed headers of Neo4j and Gremlin. */
public final class ColumnNames {
    public static final int ABSENT = -1;

    // Each list is in order of preference.
    public static final List<String> ID = List.of(":id", "~id", "id", "nodeid", "node", "vertexid", "vertex");
    public static final List<String> SOURCE = List.of(
            ":startid",
            "~from",
            "source",
            "sourceid",
            "src",
            "from",
            "fromid",
            "fromnodeid",
            "startid",
            "id1",
            "node1",
            "payer",
            "sender");
    public static final List<String> TARGET = List.of(
            ":endid",
            "~to",
            "target",
            "targetid",
            "dst",
            "to",
            "toid",
            "tonodeid",
            "endid",
            "id2",
            "node2",
            "payee",
            "receiver",
            "recipient",
            "destination");
    public static final List<String> LABEL = List.of("label", "class", "target");
    public static final List<String> SPLIT = List.of("split");
    public static final List<String> NODE_TYPE = List.of(":label", "~label");
    public static final List<String> EDGE_TYPE = List.of(":type", "~label", "type", "edgetype", "relation");
    public static final List<String> FEATURE = List.of("feature", "featureid");

    public static final List<String> TRAIN_MASK = List.of("trainmask", "trainingmask");
    public static final List<String> VALIDATION_MASK = List.of("valmask", "validmask", "validationmask");
    public static final List<String> TEST_MASK = List.of("testmask");

    /** What data frames and spreadsheets call the numbers of their rows. */
    public static final List<String> ROW_INDEX = List.of("", "unnamed0", "index", "level0", "row", "rownumber", "x");

    private static final Map<String, String> APOC =
            Map.of("_id", ":ID", "_labels", ":LABEL", "_start", ":START_ID", "_end", ":END_ID", "_type", ":TYPE");
    private static final Set<String> ROLES = Set.of("id", "startid", "endid", "label", "type", "ignore");

    private ColumnNames() {}

    /** Gives the columns of an export by Neo4j's APOC the names that its importer has for them. */
    static void respellApoc(List<String> header) {
        List<String> respelled = header.stream()
                .map(cell -> APOC.getOrDefault(cell.toLowerCase(Locale.ROOT), cell))
                .toList();
        if (respelled.contains(":LABEL") || (respelled.contains(":START_ID") && respelled.contains(":END_ID"))) {
            Collections.copy(header, respelled);
        }
    }

    /** Returns the form in which names are compared: no letter case, type, spaces or punctuation. */
    public static String key(String cell) {
        String suffix = suffix(cell);
        if (ROLES.contains(suffix)) {
            return ":" + suffix;
        }
        return (cell.startsWith("~") ? "~" : "") + plain(name(cell));
    }

    /** Returns {@code age} for {@code age:int}. */
    static String name(String cell) {
        int colon = withoutOptions(cell).lastIndexOf(':');
        return colon > 0 && (isType(suffix(cell)) || ROLES.contains(suffix(cell))) ? cell.substring(0, colon) : cell;
    }

    /** Returns {@code Person} for {@code :ID(Person)}, and "" where there is no id space. */
    public static String space(String withOptions) {
        String cell = withoutOptions(withOptions);
        int open = cell.lastIndexOf('(');
        return open > 0 && cell.endsWith(")") && ROLES.contains(suffix(cell))
                ? cell.substring(open + 1, cell.length() - 1)
                : "";
    }

    /** Returns the kind that a typed header declares, or null. A string may be a category or text, so it is null. */
    public static Column.Kind kind(String cell) {
        if (cell.endsWith("[]") && isType(suffix(cell))) {
            // Whether fractions are a vector depends on whether their lists are equally long.
            return suffix(cell).equals("float") || suffix(cell).equals("double") ? null : Column.Kind.TAGS;
        }
        return kindOf(suffix(cell));
    }

    public static boolean isTyped(String cell) {
        return cell.startsWith("~") || ROLES.contains(suffix(cell));
    }

    public static boolean isUsual(String cell) {
        String key = key(cell);
        return isTyped(cell) || ID.contains(key) || SOURCE.contains(key) || TARGET.contains(key) || LABEL.contains(key);
    }

    /** Returns the first column with one of these keys, or {@link #ABSENT}. */
    public static int find(List<String> header, List<String> keys) {
        List<String> own = header.stream().map(ColumnNames::key).toList();
        return keys.stream().filter(own::contains).findFirst().map(own::indexOf).orElse(ABSENT);
    }

    /** Returns the column that a user means by this name, or {@link #ABSENT}. */
    public static int find(List<String> header, String name) {
        int found = header.indexOf(name);
        String wanted = plain(name);
        for (int column = 0; found == ABSENT && column < header.size(); column++) {
            String own = header.get(column).isEmpty() ? "column" + (column + 1) : plain(name(header.get(column)));
            if (!wanted.isEmpty() && own.equals(wanted)) {
                found = column;
            }
        }
        return found;
    }

    private static Column.Kind kindOf(String type) {
        return switch (type) {
            case "int", "long", "short", "byte", "float", "double" -> Column.Kind.NUMBER;
            case "bool", "boolean" -> Column.Kind.BOOLEAN;
            case "date", "datetime", "localdatetime" -> Column.Kind.DATE;
            default -> null;
        };
    }

    private static boolean isType(String suffix) {
        return suffix.equals("string") || suffix.equals("char") || kindOf(suffix) != null;
    }

    /** Drops the {@code {id-type:long}} of {@code id:ID{id-type:long}}. */
    private static String withoutOptions(String cell) {
        int open = cell.indexOf('{');
        return open > 0 && cell.endsWith("}") && cell.lastIndexOf(':', open) >= 0 ? cell.substring(0, open) : cell;
    }

    private static String suffix(String withOptions) {
        String cell = withoutOptions(withOptions);
        int colon = cell.lastIndexOf(':');
        int open = cell.indexOf('(', colon + 1);
        return colon < 0 ? "" : plain(cell.substring(colon + 1, open < 0 ? cell.length() : open));
    }

    private static String plain(String name) {
        StringBuilder letters = new StringBuilder();
        for (char c : name.toLowerCase(Locale.ROOT).toCharArray()) {
            if (Character.isLetterOrDigit(c)) {
                letters.append(c);
            }
        }
        return letters.toString();
    }
}
