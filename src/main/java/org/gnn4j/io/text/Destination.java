package org.gnn4j.io.text;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * Where the bytes written to a path end up. The file need not exist yet.
 *
 * @param path absolute, with every link followed but that of an open descriptor
 */
public record Destination(Path path) {
    private static final Pattern DESCRIPTOR = Pattern.compile("(/dev|/proc/\\d+(/task/\\d+)?)/fd/\\d+");

    /** Linux's own limit. */
    private static final int MOST_LINKS = 40;

    /** Follows the links one at a time, since {@link Path#toRealPath} fails on one that dangles. */
    public static Destination of(Path file) throws IOException {
        Path path = file.toAbsolutePath();
        for (int links = 0; links < MOST_LINKS; links++) {
            if (path.getParent() != null && Files.isDirectory(path.getParent())) {
                path = path.getParent().toRealPath().resolve(path.getFileName());
            }
            Destination destination = new Destination(path);
            if (destination.isDescriptor() || !Files.isSymbolicLink(path)) {
                return destination;
            }
            path = path.resolveSibling(Files.readSymbolicLink(path));
        }
        throw new FileException(file, "is a loop of links; expected the name of a file");
    }

    /** Tells whether this is a pipe, a device or an open descriptor, which is written to and never replaced. */
    public boolean isStream() {
        return isDescriptor() || isPipe(path);
    }

    /** Tells whether this is the standard output of this process. */
    public boolean isStandardOutput() throws IOException {
        return isDescriptor() && equals(of(Path.of("/dev/stdout")));
    }

    /** Tells whether this is a pipe or a device, which gives its bytes only once. */
    public static boolean isPipe(Path path) {
        return Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path);
    }

    boolean isDescriptor() {
        return DESCRIPTOR.matcher(path.toString()).matches();
    }
}
