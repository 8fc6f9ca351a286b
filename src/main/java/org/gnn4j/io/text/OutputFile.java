package org.gnn4j.io.text;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A place to write one file, which readers see either as it was or complete. Check it before the work, write after. A
 * link stays a link. A pipe, a device or an open descriptor such as {@code /dev/stdout} gets the bytes as they come.
 */
public final class OutputFile {
    private static final int BUFFER_BYTES = 1 << 16;

    private final Destination destination;
    private final Path path;

    /** The bytes of a file. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private OutputFile(Destination destination) {
        this.destination = destination;
        this.path = destination.path();
    }

    /** Refuses a path that cannot be written. It creates nothing. */
    public static OutputFile at(Path file) throws IOException {
        Destination destination = Destination.of(file);
        Path path = destination.path(), folder = path.getParent();
        if (Files.isDirectory(path)) {
            throw new FileException(file, "is a folder; expected the name of a file to write");
        }
        if (destination.isStream()) {
            if (!isOpenToWriting(destination)) {
                throw new FileException(file, "is not open for writing; choose another place");
            }
        } else if (!Files.isDirectory(folder)) {
            throw new FileException(file, "cannot be written, as there is no folder " + folder + "; create it first");
        } else if (!Files.isWritable(folder) || (Files.exists(path) && !Files.isWritable(path))) {
            throw new FileException(file, "cannot be written, as it or its folder is read-only; choose another place");
        }
        return new OutputFile(destination);
    }

    /** Linux would open a descriptor's file again for writing, though this process has it open only to read it. */
    private static boolean isOpenToWriting(Destination stream) throws IOException {
        return (stream.isDescriptor() && Files.exists(stream.path()))
                ? Files.getPosixFilePermissions(stream.path(), LinkOption.NOFOLLOW_LINKS)
                        .contains(PosixFilePermission.OWNER_WRITE)
                : Files.isWritable(stream.path());
    }

    /** Writes the content. A file gets it by way of a draft beside it, which is moved into place once it is complete. */
    public void write(Content content) throws IOException {
        try {
            if (destination.isStandardOutput()) {
                // Opened again, a redirected file would get a second position, and the shell would write over the
                // content.
                writeLeavingOpen(content, new FileOutputStream(FileDescriptor.out));
            } else if (destination.isStream()) {
                try (OutputStream out = Files.newOutputStream(path, StandardOpenOption.APPEND)) {
                    writeLeavingOpen(content, out);
                }
            } else {
                replace(content);
            }
        } catch (IOException failure) {
            throw FileException.in(path, failure);
        }
    }

    /** Writes the content through a buffer, and flushes it. */
    public static void writeLeavingOpen(Content content, OutputStream out) throws IOException {
        OutputStream buffered = new BufferedOutputStream(out, BUFFER_BYTES) {
            @Override
            public void close() throws IOException {
                flush();
            }
        };
        content.writeTo(buffered);
        buffered.flush();
    }

    private void replace(Content content) throws IOException {
        // Not createTempFile, whose files only their owner may read.
        Path draft = path.resolveSibling(
                ".gnn4j-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        try {
            try (OutputStream out = Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW)) {
                keepPermissions(draft);
                writeLeavingOpen(content, out);
            }
            // Or a power cut could leave the name on an empty file, and the old content gone.
            try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                channel.force(false);
            }
            Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Replacing a private file must not make it public. */
    private void keepPermissions(Path draft) throws IOException {
        if (Files.exists(path)
                && path.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(path));
        }
    }
}
