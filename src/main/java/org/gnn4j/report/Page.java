package org.gnn4j.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.gnn4j.io.InputException;
import org.gnn4j.io.text.FileException;
import org.gnn4j.io.text.OutputFile;

/**
 * One HTML file that needs nothing else: no script, font or image. It fits a phone and follows the reader's dark mode.
 * Everything given to it is shown as text. Each method adds to the end of the page and returns the page.
 *
 * <pre>{@code
 * Page.titled("Depth").heading("Cora").table(header, rows).charts(chart).write(Path.of("depth.html"));
 * }</pre>
 */
public final class Page {
    /** A second guard behind the escaping: the browser may run nothing and fetch nothing. */
    private static final String POLICY = "default-src 'none'; style-src 'unsafe-inline'";

    /** A longer cell is text, and may be broken inside a word. */
    private static final int LONGEST_NUMBER = 28;

    private final String title;
    private final Markup body = new Markup();

    private Page(String title) {
        this.title = title;
    }

    /** A page that holds only its title. */
    public static Page titled(String title) {
        return new Page(title);
    }

    /** Starts a section. */
    public Page heading(String text) {
        body.element("h2", text);
        return this;
    }

    public Page paragraph(String text) {
        body.element("p", text);
        return this;
    }

    /** Adds a paragraph in small print. */
    public Page note(String text) {
        body.element("p", text, "class", "note");
        return this;
    }

    /** Adds names and values in the map's order, in as many columns as fit. */
    public Page facts(Map<String, String> facts) {
        return add(definitions("facts", facts));
    }

    static Markup definitions(String style, Map<String, String> facts) {
        Markup out = new Markup().open("dl", "class", style);
        for (Map.Entry<String, String> fact : facts.entrySet()) {
            out.open("div").element("dt", fact.getKey());
            out.open("dd").isolated(fact.getValue()).close().close();
        }
        return out.close();
    }

    /** Opens a box that scrolls, by keyboard too, where its content does not fit. */
    static Markup scrolling() {
        return new Markup().open("div", "class", "scroll", "tabindex", 0);
    }

    /** Adds a table, which scrolls sideways where it is too wide. Columns of numbers are aligned to the right. */
    public Page table(List<String> header, List<List<String>> rows) {
        boolean[] words = new boolean[header.size()];
        for (List<String> row : rows) {
            if (row.size() != header.size()) {
                throw new IllegalArgumentException("the row " + row + " does not match the header " + header);
            }
            for (int column = 0; column < words.length; column++) {
                String cell = row.get(column);
                words[column] |= isLong(cell) || (!cell.isEmpty() && Character.isLetter(cell.codePointAt(0)));
            }
        }
        Markup out = scrolling().open("table").open("thead");
        row(out, "th", header, words);
        out.close().open("tbody");
        rows.forEach(row -> row(out, "td", row, words));
        return add(out.close().close().close());
    }

    private static boolean isLong(String cell) {
        return cell.length() > LONGEST_NUMBER;
    }

    private static void row(Markup out, String tag, List<String> cells, boolean[] words) {
        out.open("tr");
        for (int column = 0; column < words.length; column++) {
            out.open(tag, "class", isLong(cells.get(column)) ? "long" : words[column] ? "words" : "number");
            out.isolated(cells.get(column)).close();
        }
        out.close();
    }

    /** Adds charts as they are now, side by side where there is room. */
    public Page charts(LineChart... charts) {
        Markup drawn = new Markup().open("div", "class", "charts");
        for (LineChart chart : charts) {
            chart.draw(drawn);
        }
        return add(drawn.close());
    }

    /** Adds all of another page, whose title becomes a heading. */
    public Page include(Page other) {
        return heading(other.title).add(other.body);
    }

    Page add(Markup finished) {
        body.add(finished);
        return this;
    }

    /** The whole document. */
    public String html() {
        Markup head = new Markup()
                .empty("meta", "charset", "utf-8")
                .empty("meta", "name", "viewport", "content", "width=device-width, initial-scale=1")
                .empty("meta", "http-equiv", "Content-Security-Policy", "content", POLICY)
                .element("title", title);
        Markup content =
                new Markup().open("main").element("h1", title).add(body).close();
        return "<!DOCTYPE html>\n<html lang=\"en\"><head>" + head + "<style>\n" + Style.css()
                + "\n</style></head>\n<body>" + content + "</body></html>\n";
    }

    /** Writes the page so that readers see the old file or the whole new one. */
    public void write(Path file) throws IOException {
        writeText(file, html());
    }

    static void writeText(Path file, String text) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        try {
            OutputFile.at(file).write(out -> out.write(bytes));
        } catch (FileException refusal) {
            throw InputException.in(file, refusal);
        }
    }
}
