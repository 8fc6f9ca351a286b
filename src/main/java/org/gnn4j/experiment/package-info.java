/** Repeated training runs and their statistics. Start at {@link org.gnn4j.experiment.Experiment}. */
package org.gnn4j.experiment;
