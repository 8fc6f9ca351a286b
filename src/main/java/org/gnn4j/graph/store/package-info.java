/** The arrays behind a graph and its builders: ids, listed edges and their sorting, types and feature rows. Not exported. */
package org.gnn4j.graph.store;
