package org.gnn4j.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A proxy on loopback that asks for a password, then refuses, and connects to nothing. */
public final class RefusingProxy implements AutoCloseable {
    private final ServerSocket server = new ServerSocket(0, 0, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}));
    private final List<String> lines = new CopyOnWriteArrayList<>();

    public RefusingProxy() throws IOException {
        new Thread(this::serve).start();
    }

    public String address() {
        return "127.0.0.1:" + server.getLocalPort();
    }

    /** The request lines and headers so far. */
    public List<String> lines() {
        return List.copyOf(lines);
    }

    @Override
    public void close() throws IOException {
        server.close();
    }

    private void serve() {
        String answer = "407 Who\r\nProxy-Authenticate: Basic realm=\"test\"";
        while (!server.isClosed()) {
            try (Socket socket = server.accept()) {
                BufferedReader in = new BufferedReader(new InputStreamReader(socket.getInputStream(), ISO_8859_1));
                in.lines().takeWhile(line -> !line.isEmpty()).forEach(lines::add);
                socket.getOutputStream()
                        .write(("HTTP/1.1 " + answer + "\r\nConnection: close\r\n\r\n").getBytes(ISO_8859_1));
                answer = "403 No";
            } catch (IOException closed) {
                return;
            }
        }
    }
}
