/**
 * Files as bytes and text. {@link org.gnn4j.io.text.OutputFile} writes a file so that it appears whole or not at all,
 * and every refusal is a {@link org.gnn4j.io.text.FileException}.
 */
package org.gnn4j.io.text;
