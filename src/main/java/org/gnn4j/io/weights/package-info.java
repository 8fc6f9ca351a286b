/**
 * Files of weights. {@code Safetensors} is the container, {@code SealedFormat} adds the version and checksum of models
 * and checkpoints, and {@code ModelMetadata} holds all of a model but its weights. {@code PygImport} reads the weights
 * that PyTorch Geometric saved.
 */
package org.gnn4j.io.weights;
