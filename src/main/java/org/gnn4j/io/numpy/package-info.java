/** NumPy's and SciPy's arrays, which know nothing of graphs. */
package org.gnn4j.io.numpy;
