/**
 * Reruns the experiments of the three papers, and sets the scores beside the published ones.
 *
 * <p>A {@link org.gnn4j.reproduce.Reproduction} chooses what to run, and gives {@link org.gnn4j.reproduce.Findings}: a
 * {@link org.gnn4j.reproduce.Section} of scores for each table or figure. Inside, one class for each paper lists the
 * scores to measure, and a journal keeps finished runs so that none is made twice.
 */
package org.gnn4j.reproduce;
