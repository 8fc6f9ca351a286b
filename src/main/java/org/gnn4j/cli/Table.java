package org.gnn4j.cli;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;

/** Two aligned columns of text. */
final class Table {
    private record Row(String name, String value) {}

    private final List<Row> rows = new ArrayList<>();

    Table row(String name, Object value) {
        rows.add(new Row(name, String.valueOf(value)));
        return this;
    }

    void print(PrintStream out) {
        int width = 0;
        for (Row row : rows) {
            width = Math.max(width, row.name().length());
        }
        for (Row row : rows) {
            out.println(Text.printable(Text.padded(row.name(), width + 2) + row.value()));
        }
    }
}
