package org.gnn4j.io;

import static org.gnn4j.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import org.gnn4j.testing.RefusingProxy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HttpsProxyTest {
    @ParameterizedTest
    @ValueSource(strings = {"HTTPS_PROXY", "https_proxy"})
    void aDownloadAsksTheProxyForATunnel(String variable) throws IOException {
        try (RefusingProxy proxy = new RefusingProxy()) {
            URI address = URI.create("https://" + proxy.address() + "/file");
            assertThrows(
                    IOException.class, HttpsProxy.open(address, Map.of(variable, proxy.address()))::getInputStream);
            assertEquals(
                    List.of("CONNECT " + proxy.address() + " HTTP/1.1"),
                    proxy.lines().subList(0, 1));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "'', false",
        "*, true",
        "'other.test, example.test', true",
        ".EXAMPLE.test, true",
        "*.example.test, true",
        "files.example.test:443, true",
        "files.example.test:80, false",
        "ample.test, false"
    })
    void noProxyExemptsHostsAndDomains(String entries, boolean isExempt) {
        assertEquals(isExempt, HttpsProxy.isExempt(URI.create("https://files.example.test/a"), entries));
    }

    @Test
    void aProxyOfAnotherKindIsRefusedUnlessItIsNotNeeded() throws IOException {
        URI address = URI.create("https://127.0.0.1/never-connected");
        String socks = "socks5://127.0.0.1:1";
        assertRefused(
                IOException.class,
                "HTTPS_PROXY is not of the form",
                () -> HttpsProxy.open(address, Map.of("HTTPS_PROXY", socks)));
        assertEquals(
                address.toString(),
                HttpsProxy.open(address, Map.of("HTTPS_PROXY", socks, "NO_PROXY", "127.0.0.1"))
                        .getURL()
                        .toString());
    }
}
