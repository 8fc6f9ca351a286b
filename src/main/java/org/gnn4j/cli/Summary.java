package org.gnn4j.cli;

import java.util.Map;
import org.gnn4j.support.Json;

/** What a command has to tell, for programs and for people. */
interface Summary {
    Map<String, Object> json();

    Table table();

    default void print(Arguments arguments, Terminal terminal) {
        if (arguments.has(Option.JSON)) {
            terminal.out().println(Json.write(json()));
        } else {
            table().print(terminal.out());
        }
    }
}
