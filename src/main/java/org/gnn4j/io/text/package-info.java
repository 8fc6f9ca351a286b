/**
 * Text in files, with no knowledge of graphs. {@code TableReader} streams the rows of a table, {@code JsonReader} reads
 * JSON, and {@code OutputFile} writes a file whole or not at all. {@code FileException} and {@code Notes} carry what
 * any reader has to tell the user.
 */
package org.gnn4j.io.text;
