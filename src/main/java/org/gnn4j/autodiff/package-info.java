/**
 * Reverse-mode differentiation. A {@link org.gnn4j.autodiff.Tensor}'s methods record operations on a
 * {@link org.gnn4j.autodiff.Tape}, each with its forward and backward side by side, and
 * {@link org.gnn4j.autodiff.GradientCheck} tests them.
 */
package org.gnn4j.autodiff;
