/**
 * The built-in {@linkplain org.gnn4j.model.Task tasks}, each with the head that reads its outputs. Start at {@link
 * org.gnn4j.train.task.Classification}.
 */
package org.gnn4j.train.task;
