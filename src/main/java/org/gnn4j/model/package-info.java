/**
 * Architectures: each is a record of settings and one forward function, which takes its features, operators and weights
 * from a {@link org.gnn4j.model.Context}. A {@link org.gnn4j.model.Task} says what it is to learn.
 */
package org.gnn4j.model;
