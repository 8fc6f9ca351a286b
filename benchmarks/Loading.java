import java.io.IOException;
import java.nio.file.Path;
import org.gnn4j.io.GraphFiles;
import org.gnn4j.matrix.CsrMatrix;

/** gnn4j's side of loading.py: prints the seconds that one read takes, and two figures of the matrix. */
final class Loading {
    private Loading() {}

    public static void main(String[] args) throws IOException {
        long start = System.nanoTime();
        CsrMatrix matrix = GraphFiles.read(Path.of(args[0])).adjacency();
        double seconds = (System.nanoTime() - start) / 1e9;
        long squaredDegrees = 0;
        for (int row = 0; row < matrix.rows(); row++) {
            long degree = matrix.rowEnd(row) - matrix.rowStart(row);
            squaredDegrees += degree * degree;
        }
        System.out.println(seconds + " " + matrix.nonZeros() + " " + squaredDegrees);
    }
}
