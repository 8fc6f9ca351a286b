package org.gnn4j.io.format;

import java.io.IOException;
import java.io.InputStream;
import java.io.UnsupportedEncodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.gnn4j.io.text.FileException;
import org.gnn4j.io.text.RowScanner;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Streams the nodes and edges of a GraphML file. Nested graphs are flattened, and drawing data is passed over. */
final class GraphMlParser extends DefaultHandler {
    private static final int MAX_DEPTH = 100;

    /** A declared attribute. Its domain is {@code node}, {@code edge}, {@code all} or something else. */
    record DataKey(String name, String type, String domain) {
        boolean appliesTo(String element) {
            return domain.equals(element) || domain.equals("all");
        }
    }

    /** A node, whose id is both ends, or an edge; with its data by name, defaults included. */
    record Item(String source, String target, Map<String, String> data, int line) {}

    interface Listener {
        void keys(List<DataKey> keys);

        void node(Item node);

        void edge(Item edge);
    }

    private final Listener listener;

    /** By domain and id: some exporters give a key for nodes and one for edges the same id. */
    private final Map<List<String>, DataKey> keys = new LinkedHashMap<>();

    private final Map<DataKey, String> defaults = new LinkedHashMap<>();
    private final Deque<String> path = new ArrayDeque<>();
    private final Deque<Item> items = new ArrayDeque<>();
    private final StringBuilder value = new StringBuilder();
    private Locator locator;
    private DataKey key;
    /** The depth of the open {@code data} or {@code default} element; 0 outside one. */
    private int valueDepth;

    private boolean hasGraph;

    private GraphMlParser(Listener listener) {
        this.listener = listener;
    }

    static void parse(Path file, Listener listener) throws IOException {
        GraphMlParser handler = new GraphMlParser(listener);
        try (InputStream in = Files.newInputStream(file)) {
            SAXParserFactory factory = SAXParserFactory.newDefaultNSInstance();
            // Without a DTD there are no entities, and nothing outside the file is read.
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            SAXParser parser = factory.newSAXParser();
            // Newer JDKs count each &amp; against these limits, which guard against entities that a DTD would have to
            // declare.
            parser.setProperty("jdk.xml.maxGeneralEntitySizeLimit", "0");
            parser.setProperty("jdk.xml.totalEntitySizeLimit", "0");
            parser.parse(in, handler);
        } catch (SAXException | IllegalArgumentException e) {
            throw new FileException(file, handler.position(e) + e.getMessage());
        } catch (UnsupportedEncodingException e) {
            throw new FileException(file, "line 1: unknown encoding '" + e.getMessage() + "'; save it as UTF-8");
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException("the JDK's own parser has this feature", e);
        }
    }

    @Override
    public void setDocumentLocator(Locator documentLocator) {
        locator = documentLocator;
    }

    @Override
    public void startElement(String namespace, String name, String qualifiedName, Attributes attributes) {
        String parent = Objects.requireNonNullElse(path.peek(), "");
        path.push(name);
        require(path.size() <= MAX_DEPTH, "elements nest more than " + MAX_DEPTH + " deep; flatten the graph");
        require(!parent.isEmpty() || name.equals("graphml"), "found <" + name + ">; expected <graphml>");
        if (valueDepth > 0) {
            return;
        }
        switch (name) {
            case "key" -> declare(attributes);
            case "graph" -> openGraph(parent);
            case "node" -> open(attribute(attributes, "id"), attribute(attributes, "id"));
            case "edge" -> open(attribute(attributes, "source"), attribute(attributes, "target"));
            case "hyperedge" -> require(false, "found a <hyperedge>; expected edges, each between two nodes");
            case "default" -> valueDepth = path.size();
            case "data" -> {
                String id = attribute(attributes, "key");
                key = keys.getOrDefault(List.of(parent, id), keys.get(List.of("", id)));
                if (key == null) {
                    throw new IllegalArgumentException("found data for the key '" + id + "'; declare it in a <key>");
                }
                valueDepth = path.size();
            }
            default -> {}
        }
    }

    @Override
    public void characters(char[] text, int start, int length) {
        if (valueDepth == path.size() && key != null && !key.name().isEmpty()) {
            require(
                    value.length() + length <= RowScanner.MOST_CELL_CHARS,
                    "a value has over " + RowScanner.MOST_CELL_CHARS + " characters");
            value.append(text, start, length);
        }
    }

    @Override
    public void endElement(String namespace, String name, String qualifiedName) {
        boolean endsValue = valueDepth == path.size();
        path.pop();
        if (endsValue) {
            store(value.toString().strip());
            value.setLength(0);
            valueDepth = 0;
        } else if (valueDepth == 0 && name.equals("node")) {
            listener.node(close(name));
        } else if (valueDepth == 0 && name.equals("edge")) {
            listener.edge(close(name));
        }
    }

    private void declare(Attributes attributes) {
        require(!hasGraph, "found a <key> too late; expected it above the graph");
        String id = attribute(attributes, "id");
        // yEd keeps shapes, colours and pictures under such keys.
        boolean isDrawing = attributes.getValue("yfiles.type") != null;
        key = new DataKey(
                isDrawing ? "" : Objects.requireNonNullElse(attributes.getValue("attr.name"), id),
                Objects.requireNonNullElse(attributes.getValue("attr.type"), "string"),
                Objects.requireNonNullElse(attributes.getValue("for"), "all"));
        keys.put(List.of(key.domain(), id), key);
        keys.putIfAbsent(List.of("", id), key);
    }

    private void openGraph(String parent) {
        require(!hasGraph || !parent.equals("graphml"), "found a second <graph>; save each to its own file");
        if (!hasGraph) {
            listener.keys(keys.values().stream()
                    .distinct()
                    .filter(declared -> !declared.name().isEmpty())
                    .toList());
        }
        hasGraph = true;
    }

    private void open(String source, String target) {
        require(hasGraph, "found a node or an edge too early; expected it inside a <graph>");
        items.push(new Item(source, target, new LinkedHashMap<>(), locator.getLineNumber()));
    }

    private void store(String text) {
        if (key == null || key.name().isEmpty()) {
            return;
        }
        switch (path.element()) {
            case "key" -> defaults.put(key, text);
            case "node", "edge" -> items.element().data().put(key.name(), text);
            default -> {}
        }
    }

    private Item close(String element) {
        Item item = items.pop();
        defaults.forEach((declared, text) -> {
            if (declared.appliesTo(element)) {
                item.data().putIfAbsent(declared.name(), text);
            }
        });
        return item;
    }

    private String attribute(Attributes attributes, String name) {
        String text = attributes.getValue(name);
        if (text == null || text.isEmpty()) {
            throw new IllegalArgumentException("<" + path.peek() + "> needs the attribute '" + name + "'");
        }
        return text;
    }

    private String position(Exception failure) {
        if (failure instanceof SAXParseException syntax) {
            return "line " + syntax.getLineNumber() + ", column " + syntax.getColumnNumber()
                    + ": cannot read the XML: ";
        }
        return locator == null
                ? ""
                : "line " + locator.getLineNumber() + ", column " + locator.getColumnNumber() + ": ";
    }

    private static void require(boolean condition, String problem) {
        if (!condition) {
            throw new IllegalArgumentException(problem);
        }
    }
}
