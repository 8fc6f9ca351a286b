/**
 * Looks at a finished graph on behalf of a model. {@link Familiarity} tells where it is not as in training, {@link
 * FeatureNames} names its features for an explanation, and {@link Fingerprint} recognises it again. Internal.
 */
package org.gnn4j.graph.inspect;
