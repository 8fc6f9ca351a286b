package org.gnn4j.io.text;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/**
 * A problem with a named file, in one line: the file, then the cause. Users never see this type: the entry points turn
 * it into an {@code InputException} with the same message.
 */
public final class FileException extends IOException {
    private static final long serialVersionUID = 1;

    /** Messages quote the file's content, which must not break the line or steer a terminal. */
    public FileException(Path file, String problem) {
        super((file + ": " + problem).replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", "?"));
    }

    /** Puts the file's name to a failure from code that does not know it. */
    public static FileException in(Path file, Exception failure) {
        if (failure instanceof FileException named) {
            return named;
        }
        FileException named = new FileException(file, describe(failure));
        named.initCause(failure);
        return named;
    }

    /** The cause in words, also where the JDK gives only a path or no message at all. */
    public static String describe(Exception failure) {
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
}
