/**
 * The command line: options in, library calls, text out. Not exported.
 *
 * <p>{@code Main} has {@code Launcher} start a JVM with the vector module. There {@code CommandLine} finds the
 * {@code Command}, parses its {@code Arguments} and runs it. A command prints a {@code Summary}, as a table or as JSON,
 * and {@code Failures} turns what it throws into one line and an exit code.
 */
package org.gnn4j.cli;
