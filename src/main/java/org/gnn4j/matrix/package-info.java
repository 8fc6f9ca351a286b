/**
 * Dense and CSR matrices, and their blocked, threaded {@link org.gnn4j.matrix.Products}. The caller supplies each output
 * and the {@link org.gnn4j.matrix.Workers}; the bits do not depend on their number.
 */
package org.gnn4j.matrix;
