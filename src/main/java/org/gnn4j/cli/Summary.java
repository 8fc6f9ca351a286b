package org.gnn4j.cli;

import java.io.PrintStream;
import org.gnn4j.support.Json;

/** What a command has to tell, for programs and for people. */
interface Summary {
    JsonObject json();

    Table table();

    /** Prints any text that stands above the table. */
    default void printPreface(PrintStream out) {}

    default void print(Arguments arguments, Terminal terminal) {
        if (arguments.has(Option.JSON)) {
            terminal.out().println(Json.write(json()));
        } else {
            printPreface(terminal.out());
            table().print(terminal.out());
        }
    }
}
