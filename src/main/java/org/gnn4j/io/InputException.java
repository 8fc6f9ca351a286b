package org.gnn4j.io;

import java.io.IOException;
import java.nio.file.Path;
import org.gnn4j.io.text.FileException;

/** A file is missing, damaged or not what was expected. The message is one line: the file, then the cause. */
public final class InputException extends IOException {
    private static final long serialVersionUID = 1;

    interface Call<T> {
        T get() throws IOException;
    }

    interface Action {
        void run() throws IOException;
    }

    /** Reports a problem with a file. */
    public InputException(Path file, String problem) {
        this(new FileException(file, problem));
    }

    private InputException(FileException named) {
        super(named.getMessage(), named.getCause());
        setStackTrace(named.getStackTrace());
    }

    /** Reports a failure to read or write a file, under the file's name unless the failure names one already. */
    public static InputException in(Path file, Exception failure) {
        return failure instanceof InputException named ? named : new InputException(FileException.in(file, failure));
    }

    /** Calls the packages below, and throws what they refuse as this type. */
    static <T> T calling(Call<T> call) throws IOException {
        try {
            return call.get();
        } catch (FileException named) {
            throw new InputException(named);
        }
    }

    static void running(Action action) throws IOException {
        calling(() -> {
            action.run();
            return null;
        });
    }
}
