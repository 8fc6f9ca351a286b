/**
 * Self-contained HTML pages with SVG pictures, and t-SNE.
 *
 * <p>{@link org.gnn4j.report.Report} makes the page of a training run. {@link org.gnn4j.report.Page} and
 * {@link org.gnn4j.report.LineChart} build any other. {@link org.gnn4j.report.ExplanationDrawing} draws an explanation,
 * and {@link org.gnn4j.report.Tsne} places vectors in the plane. A user's text is always escaped.
 */
package org.gnn4j.report;
