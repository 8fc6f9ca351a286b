package org.gnn4j.io;

import java.io.IOException;
import java.net.Authenticator;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.net.PasswordAuthentication;
import java.net.Proxy;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLConnection;
import java.util.Locale;
import java.util.Map;

/** Opens a connection through the proxy that {@code HTTPS_PROXY} names, which the JDK does not read. */
final class HttpsProxy {
    private HttpsProxy() {}

    /** The JDK's own properties win, where they name a proxy. */
    static URLConnection open(URI address, Map<String, String> environment) throws IOException {
        String named = variable(environment, "https_proxy");
        if (named.isEmpty()
                || !"https".equalsIgnoreCase(address.getScheme())
                || System.getProperty("https.proxyHost") != null
                || isExempt(address, variable(environment, "no_proxy"))) {
            return address.toURL().openConnection();
        }
        URI proxy = parse(named);
        InetSocketAddress at =
                InetSocketAddress.createUnresolved(proxy.getHost(), proxy.getPort() < 0 ? 80 : proxy.getPort());
        HttpURLConnection connection =
                (HttpURLConnection) address.toURL().openConnection(new Proxy(Proxy.Type.HTTP, at));
        if (proxy.getUserInfo() != null) {
            connection.setAuthenticator(login(proxy.getUserInfo().split(":", 2)));
        }
        return connection;
    }

    private static String variable(Map<String, String> environment, String name) {
        String value = environment.getOrDefault(name, "");
        return (value.isEmpty() ? environment.getOrDefault(name.toUpperCase(Locale.ROOT), "") : value).strip();
    }

    /** An entry is {@code *}, or a host or a domain above it, with or without the port. */
    static boolean isExempt(URI address, String entries) {
        String host = ("." + address.getHost()).toLowerCase(Locale.ROOT);
        String withPort = host + ":" + (address.getPort() < 0 ? 443 : address.getPort());
        for (String entry : entries.toLowerCase(Locale.ROOT).split("[,\\s]+", -1)) {
            String suffix = "." + entry.replaceFirst("^\\*?\\.", "");
            if (entry.equals("*") || host.endsWith(suffix) || withPort.endsWith(suffix)) {
                return true;
            }
        }
        return false;
    }

    /** The refusal does not quote the value, which may hold a password. */
    private static URI parse(String named) throws IOException {
        String refusal = "HTTPS_PROXY is not of the form http://HOST:PORT or http://USER:PASSWORD@HOST:PORT";
        try {
            URI proxy = new URI(named.contains("://") ? named : "http://" + named);
            if (proxy.getHost() == null || proxy.getPort() > 0xFFFF || !"http".equalsIgnoreCase(proxy.getScheme())) {
                throw new IOException(refusal);
            }
            return proxy;
        } catch (URISyntaxException e) {
            throw new IOException(refusal);
        }
    }

    private static Authenticator login(String[] userAndPassword) {
        char[] password = userAndPassword.length < 2 ? new char[0] : userAndPassword[1].toCharArray();
        return new Authenticator() {
            @Override
            protected PasswordAuthentication getPasswordAuthentication() {
                return getRequestorType() == RequestorType.PROXY
                        ? new PasswordAuthentication(userAndPassword[0], password)
                        : null;
            }
        };
    }
}
