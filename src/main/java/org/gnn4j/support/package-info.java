/** Small helpers that know nothing of graphs. Internal. */
package org.gnn4j.support;
