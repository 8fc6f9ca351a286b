/**
 * Loops over {@code float[]}, on the Vector API and scalar, and the sharing of work between threads. Start at
 * {@link org.gnn4j.kernel.Kernels}. Not exported.
 */
package org.gnn4j.kernel;
