package org.gnn4j.cli;

/**
 * An option of one or more commands.
 *
 * @param name its name, with the dashes
 * @param placeholder what the help calls its value: empty for a flag, and ending in "..." if it takes several
 * @param help what it does
 */
record Option(String name, String placeholder, String help) {
    static final Option JSON = new Option("--json", "", "Print one JSON object instead of text");

    boolean isFlag() {
        return placeholder.isEmpty();
    }

    boolean takesSeveral() {
        return placeholder.endsWith("...");
    }
}
