package org.gnn4j.io;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.gnn4j.graph.Column;
import org.gnn4j.graph.FeatureEncoding;
import org.gnn4j.graph.Repeats;

/** What {@link Tables} was told. Null means that it was not. */
final class TableOptions {
    String id;
    String source;
    String target;
    String weight;
    String label;
    String split;
    final List<String> ignored = new ArrayList<>();
    final Map<String, Column.Kind> kinds = new LinkedHashMap<>();
    final Set<String> nodeTypes = new LinkedHashSet<>();
    final Set<String> edgeTypes = new LinkedHashSet<>();
    Repeats repeats = Repeats.SUM;
    boolean countDirections;
    Charset encoding = StandardCharsets.UTF_8;
    char separator = TableFormat.UNKNOWN;
    char decimalMark = TableFormat.UNKNOWN;
    FeatureEncoding trained;
    boolean readsLabels = true;
    Boolean header;
    Boolean dayFirst;

    TableReader open(Path file) throws InputException {
        return TableReader.open(file, format());
    }

    TableFormat format() {
        Set<String> names = new HashSet<>();
        for (String name : Arrays.asList(id, source, target, weight, label, split)) {
            if (name != null) {
                names.add(ColumnNames.key(name));
            }
        }
        return new TableFormat(encoding, separator, header, decimalMark, names);
    }
}
