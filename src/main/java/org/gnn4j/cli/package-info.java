/** The command line: options in, library calls, text out. */
package org.gnn4j.cli;
