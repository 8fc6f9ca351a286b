/**
 * What a cell's text means: numbers, dates, vectors, tags and words, as programs and spreadsheets write them. Start with
 * {@link TypeInference}, which turns a column's {@link Cells} into a {@link TypedColumn}. Internal.
 */
package org.gnn4j.graph.cell;
