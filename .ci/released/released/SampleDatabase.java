package released;

import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.Statement;
import java.time.LocalDate;
import java.util.Iterator;

/** As much of JDBC as the examples use: the sample's two tables, as customers and payments. */
final class SampleDatabase implements InvocationHandler {
    private static final String COMMA_OUTSIDE_QUOTES = ",(?=([^\"]*\"[^\"]*\")*[^\"]*$)";

    private Iterator<String> lines;
    private String[] cells;

    private SampleDatabase() {}

    static Connection connect() {
        return new SampleDatabase().as(Connection.class);
    }

    private <T> T as(Class<T> role) {
        return role.cast(Proxy.newProxyInstance(role.getClassLoader(), new Class<?>[] {role}, this));
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] args) throws IOException {
        return switch (method.getName()) {
            case "createStatement" -> as(Statement.class);
            case "close" -> null;
            case "executeQuery" -> {
                String table = args[0].toString().contains("payments") ? "bought-together" : "products";
                lines = Files.readAllLines(Path.of("testdata/sample/synthetic-" + table + ".csv"))
                        .listIterator(1);
                yield as(ResultSet.class);
            }
            case "next" -> {
                cells = lines.hasNext() ? lines.next().split(COMMA_OUTSIDE_QUOTES, -1) : null;
                yield cells != null;
            }
            default -> cell((String) args[0]);
        };
    }

    private Object cell(String column) {
        return switch (column) {
            case "id", "payer" -> cells[0];
            case "segment", "payee" -> cells[1].isEmpty() ? null : cells[1];
            case "amount" -> Double.valueOf(cells[2]);
            case "income" -> cells[3].isEmpty() ? null : Double.valueOf(cells[3]);
            case "postcode" -> cells[4];
            case "joined" -> cells[6].isEmpty() ? null : LocalDate.parse(cells[6]);
            default -> throw new IllegalArgumentException("no column " + column);
        };
    }
}
