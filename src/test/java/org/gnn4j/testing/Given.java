package org.gnn4j.testing;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.stream.Stream;
import org.gnn4j.experiment.Experiment;
import org.gnn4j.graph.Graph;
import org.gnn4j.graph.Split;
import org.gnn4j.io.GraphFiles;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Gcn;
import org.gnn4j.train.Classifier;
import org.gnn4j.train.Trainer;

/** The variables, files and tables that the manual's examples take as given, all made from the synthetic sample. */
public abstract class Given implements AutoCloseable {
    private static final String TABLES = """
            CREATE TABLE customers AS SELECT id, label AS segment, brand AS postcode, CAST(price AS DECIMAL(9, 2)) AS income,
                CAST(listed AS DATE) AS joined FROM CSVREAD('testdata/sample/synthetic-products.csv', NULL, 'charset=UTF-8');
            CREATE TABLE payments AS SELECT source AS payer, target AS payee, CAST(orders AS INT) AS amount
                FROM CSVREAD('testdata/sample/synthetic-bought-together.csv');
            """;

    /** Stands in for the working directory. */
    protected final Path folder;

    /** Stands in for standard output. */
    protected final PrintStream out = new PrintStream(OutputStream.nullOutputStream());

    protected final Graph graph = GraphFiles.read(Path.of("testdata/sample"));
    protected final Split split = Split.stratified(graph, 0.6, 0.2, 7);
    protected final Trainer trainer = briefTrainer(Gcn.defaults());
    protected final Experiment experiment = Experiment.of(trainer);
    protected final Classifier classifier = trainer.fit(graph, split).classifier();
    protected final Connection connection =
            DriverManager.getConnection("jdbc:h2:mem:;DATABASE_TO_LOWER=TRUE;CASE_INSENSITIVE_IDENTIFIERS=TRUE");

    protected Given(Path folder) throws IOException, SQLException {
        this.folder = folder;
        try (Stream<Path> files = Files.walk(Path.of("testdata"))) {
            for (Path file : files.toList()) {
                Files.copy(file, folder.resolve(file.toString()));
            }
        }
        connection.createStatement().execute(TABLES);
    }

    /** Stands in for {@link Trainer#of}: whole trainings would take minutes. */
    protected static Trainer briefTrainer(Architecture architecture) {
        return Trainer.of(Epochs.limited(architecture, 1).with("hidden", 16)).threads(1);
    }

    /** Runs one page's examples, in order. */
    public abstract void run() throws Exception;

    @Override
    public final void close() throws SQLException {
        connection.close();
    }
}
