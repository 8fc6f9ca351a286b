/** The scores that pages and the command line show. Not exported. */
package org.gnn4j.report.score;
