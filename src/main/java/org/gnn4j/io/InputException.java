package org.gnn4j.io;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** A file is missing, damaged or not what was expected. The message is one line: the file, then the cause. */
public final class InputException extends IOException {
    private static final long serialVersionUID = 1;

    /** Reports a problem with a file. */
    public InputException(Path file, String problem) {
        super(oneLine(file + ": " + problem));
    }

    /** Puts the file's name to a failure from code that does not know it. */
    static InputException in(Path file, Exception failure) {
        if (failure instanceof InputException named) {
            return named;
        }
        InputException named = new InputException(file, describe(failure));
        named.initCause(failure);
        return named;
    }

    static String describe(Exception failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (failure instanceof EOFException) {
            return "truncated: the data ends early; download or save the file again";
        }
        return failure.getMessage();
    }

    /** Messages quote the file's content, which must not break the line or steer a terminal. */
    private static String oneLine(String message) {
        return message.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", "?");
    }
}
