/** A reader for each format of graphs other than plain tables. {@code AnyFormat} picks the one for a path. */
package org.gnn4j.io.format;
