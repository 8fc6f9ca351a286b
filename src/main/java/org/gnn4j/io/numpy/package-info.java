/**
 * The arrays of NumPy and SciPy. {@code NpzArchive} and {@code Pickle} read them as a {@code NumpyArray} or a {@code
 * ScipyMatrix}, and {@code NpyWriter} writes them.
 */
package org.gnn4j.io.numpy;
