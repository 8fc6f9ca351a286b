/** The pool that tapes take their matrices from. */
package org.gnn4j.matrix.pool;
