package org.gnn4j.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gnn4j.io.text.OutputFile;
import org.gnn4j.io.weights.SealedFormat;
import org.gnn4j.matrix.DenseMatrix;
import org.gnn4j.model.Architecture;
import org.gnn4j.model.Head;
import org.gnn4j.train.Classifier;
import org.gnn4j.train.Encoder;
import org.gnn4j.train.TrainedModel;

/**
 * Saves and loads a trained model as one safetensors file. The loaded model gives the same bits as the saved one.
 *
 * <pre>{@code
 * ModelFile.save(training.classifier(), Path.of("model.safetensors"));
 * Classifier classifier = ModelFile.loadClassifier(Path.of("model.safetensors"));
 * }</pre>
 *
 * <p>Nothing in a file is run as code, and it names no class. To load an architecture of your own, pass an instance as
 * {@code own}: it is found by its name, and given the file's settings. Loading refuses a file that is damaged, is of a
 * newer format, or holds the other kind of model.
 */
public final class ModelFile {
    private ModelFile() {}

    /** Refuses a path that {@link #save(TrainedModel, Path)} would refuse. Call it before training. */
    public static void requireWritable(Path file) throws IOException {
        InputException.running(() -> OutputFile.at(file));
    }

    /** Replaces the file in one step: a reader sees the old model or the new one, even if this process is killed. */
    public static void save(TrainedModel model, Path file) throws IOException {
        InputException.running(() -> OutputFile.at(file).write(out -> save(model, out)));
    }

    /** Writes to a stream and leaves it open. */
    public static void save(TrainedModel model, OutputStream out) throws IOException {
        Map<String, DenseMatrix> weights = new LinkedHashMap<>();
        model.weightNames().forEach(name -> weights.put(name, model.weight(name)));
        out.write(SealedFormat.MODEL.toBytes(model.description(), weights));
        out.flush();
    }

    /** Loads a model of any kind. Pass the head of a task of your own, as you would an architecture. */
    public static TrainedModel load(Path file, List<Architecture> own, List<Head> ownHeads) throws InputException {
        return load(TrainedModel.class, file, own, ownHeads);
    }

    /** Loads a classifier. */
    public static Classifier loadClassifier(Path file, Architecture... own) throws InputException {
        return load(Classifier.class, file, List.of(own), List.of());
    }

    /** Loads a classifier from all the rest of a stream, and leaves it open. */
    public static Classifier loadClassifier(InputStream in, Architecture... own) throws IOException {
        return load(Classifier.class, in, List.of(own), List.of());
    }

    /** Loads an encoder. */
    public static Encoder loadEncoder(Path file, Architecture... own) throws InputException {
        return load(Encoder.class, file, List.of(own), List.of());
    }

    /** Loads an encoder from all the rest of a stream, and leaves it open. */
    public static Encoder loadEncoder(InputStream in, Architecture... own) throws IOException {
        return load(Encoder.class, in, List.of(own), List.of());
    }

    private static <T> T load(Class<T> kind, Path file, List<Architecture> own, List<Head> heads)
            throws InputException {
        if (Files.isDirectory(file)) {
            throw new InputException(file, "is a folder; expected the file of a saved model");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return load(kind, in, own, heads);
        } catch (IOException failure) {
            throw InputException.in(file, failure);
        }
    }

    private static <T> T load(Class<T> kind, InputStream in, List<Architecture> own, List<Head> heads)
            throws IOException {
        TrainedModel model;
        try {
            SealedFormat.Content content = SealedFormat.MODEL.read(in);
            model = TrainedModel.restore(content.parts().toMap(), content.matrices(), own, heads);
        } catch (IllegalArgumentException misfit) {
            throw new IOException("is not a usable model: " + misfit.getMessage(), misfit);
        }
        if (!kind.isInstance(model)) {
            throw new IOException(
                    model instanceof Encoder
                            ? "holds an encoder; expected a classifier. Embed with it instead"
                            : "holds a model for " + model.head().name() + "; expected "
                                    + (kind == Encoder.class ? "an encoder" : "a classifier")
                                    + ". Predict with it instead");
        }
        return kind.cast(model);
    }
}
