package org.gnn4j.io.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.gnn4j.io.CheckpointFile;
import org.gnn4j.io.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class OutputFileTest {
    @TempDir
    Path folder;

    @Test
    void readersSeeTheOldFileUntilTheNewOneIsComplete() throws IOException {
        Path file = Files.writeString(folder.resolve("a.csv"), "old");
        OutputFile.at(file).write(out -> {
            out.write('n');
            out.flush();
            assertEquals("old", Files.readString(file));
        });
        assertEquals("n", Files.readString(file));
        assertEquals(List.of(file), files());
    }

    @Test
    void aFailureLeavesTheOldFileAndNoOther() throws IOException {
        Path file = Files.writeString(folder.resolve("a.csv"), "old");
        OutputFile output = OutputFile.at(file);
        IOException failure = assertThrows(
                IOException.class,
                () -> output.write(out -> {
                    out.write('n');
                    throw new IOException("No space left on device");
                }));
        assertTrue(failure.getMessage().endsWith("a.csv: No space left on device"), failure.getMessage());
        assertEquals("old", Files.readString(file));
        assertEquals(List.of(file), files());
    }

    @Test
    void aPlaceThatCannotHoldAFileIsRefused() {
        assertTrue(refusal(folder).contains("is a folder"));
        assertTrue(refusal(folder.resolve("missing/a.csv")).contains("there is no folder"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkStaysALinkAndAPrivateFileStaysPrivate() throws IOException {
        Path file = Files.writeString(folder.resolve("a.csv"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("latest.csv"), file);
        OutputFile.at(link).write(out -> out.write('n'));
        assertTrue(Files.isSymbolicLink(link));
        assertEquals("n", Files.readString(file));
        assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aDanglingLinkIsWrittenThroughAndALoopIsRefused() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("latest.csv"), Path.of("a.csv"));
        OutputFile.at(link).write(out -> out.write('n'));
        assertTrue(Files.isSymbolicLink(link));
        assertEquals("n", Files.readString(folder.resolve("a.csv")));
        assertTrue(refusal(Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop")))
                .contains("loop of links"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aNamedPipeIsWrittenThrough() throws Exception {
        Path pipe = folder.resolve("pipe");
        assertEquals(0, new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor());
        OutputFile output = OutputFile.at(pipe);
        Process reader = new ProcessBuilder("cat", pipe.toString()).start();
        try {
            output.write(out -> out.write('n'));
            assertFalse(Files.isRegularFile(pipe));
            assertEquals('n', reader.getInputStream().read());
        } finally {
            reader.destroy();
        }
        assertThrows(InputException.class, () -> CheckpointFile.at(pipe));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aDescriptorThatIsOpenForReadingIsRefused() throws IOException {
        Path file = Files.writeString(folder.resolve("a.csv"), "old");
        Process holder =
                new ProcessBuilder("sleep", "60").redirectInput(file.toFile()).start();
        try {
            assertTrue(refusal(Path.of("/proc/" + holder.pid() + "/fd/0")).contains("not open for writing"));
        } finally {
            holder.destroy();
        }
    }

    private static String refusal(Path file) {
        return assertThrows(FileException.class, () -> OutputFile.at(file)).getMessage();
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }
}
