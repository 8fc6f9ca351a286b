/** Turns the ids in cells into node numbers, which is most of the work on a long edge list. Start at {@code IdNumbers}. */
package org.gnn4j.io.id;
