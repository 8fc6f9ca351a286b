package org.gnn4j.graph.cell;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads dates as databases and spreadsheets write them, as days since 1970. A time without a zone counts as UTC. */
final class DateText {
    private static final double SECONDS_A_DAY = 86_400;

    /** Spreadsheets read a year of two digits from this one up as 19xx. */
    private static final int FIRST_SHORT_YEAR = 30;

    private static final Pattern DATE = Pattern.compile(
            "(?<first>\\d{1,4}|[a-z]{3,9})(?<gap>[-/. ])(?<second>\\d{1,2}|[a-z]{3,9}),?\\k<gap>(?<third>\\d{1,4})"
                    + "(?:(?:T|,? )(?<hour>\\d{1,2}):(?<minute>\\d\\d)(?::(?<seconds>\\d\\d)(?:[.,]\\d{1,9})?)?"
                    + "\\h?(?<half>[ap]m)? ?(?<utc>Z|UTC|GMT)?(?<offset>[-+]\\d\\d(?::?\\d\\d)?)?"
                    + "(?:\\[(?<zone>[-+:/\\w]+)\\])?)?",
            Pattern.CASE_INSENSITIVE);

    private DateText() {}

    /** The date, or NaN if the cell is not one in this notation. */
    static double parse(String cell, Notation order) {
        Matcher parts = DATE.matcher(cell);
        try {
            if (!parts.matches()) {
                return Double.NaN;
            }
            LocalDate day = day(parts, order);
            return day.toEpochDay() + seconds(parts, day) / SECONDS_A_DAY;
        } catch (DateTimeException | NumberFormatException noSuchDate) {
            return Double.NaN;
        }
    }

    private static LocalDate day(Matcher parts, Notation order) {
        String first = parts.group("first"), second = parts.group("second"), third = parts.group("third");
        if (first.length() == 4 && !isName(first)) {
            return LocalDate.of(Integer.parseInt(first), month(second), Integer.parseInt(third));
        }
        boolean named = isName(first) || isName(second),
                dotted = parts.group("gap").equals(".");
        boolean version = dotted && third.length() == 2 && first.length() + second.length() < 4;
        if (third.length() % 2 != 0 || version || !(named || dotted || order != Notation.PLAIN_DATE)) {
            throw new DateTimeException("not a date in this notation");
        }
        int year = Integer.parseInt(third);
        if (third.length() == 2) {
            year += year < FIRST_SHORT_YEAR ? 2000 : 1900;
        }
        boolean monthFirst = named ? isName(first) : order == Notation.MONTH_FIRST;
        return LocalDate.of(year, month(monthFirst ? first : second), Integer.parseInt(monthFirst ? second : first));
    }

    private static int seconds(Matcher parts, LocalDate day) {
        if (parts.group("hour") == null) {
            return 0;
        }
        String half = parts.group("half"), seconds = parts.group("seconds"), offset = parts.group("offset");
        int hour = Integer.parseInt(parts.group("hour"));
        if (half != null) {
            hour = hour % 12 + (half.equalsIgnoreCase("pm") ? 12 : 0);
        }
        LocalTime time = LocalTime.of(
                hour, Integer.parseInt(parts.group("minute")), seconds == null ? 0 : Integer.parseInt(seconds));
        if (offset == null && parts.group("utc") == null && parts.group("zone") != null) {
            offset = ZoneId.of(parts.group("zone"))
                    .getRules()
                    .getOffset(day.atTime(time))
                    .getId();
        }
        return time.toSecondOfDay()
                - (offset == null ? 0 : ZoneOffset.of(offset).getTotalSeconds());
    }

    private static int month(String part) {
        if (isName(part)) {
            for (Month month : Month.values()) {
                if (month.name().startsWith(part.toUpperCase(Locale.ROOT))) {
                    return month.getValue();
                }
            }
        }
        return Integer.parseInt(part);
    }

    private static boolean isName(String part) {
        return Character.isLetter(part.charAt(0));
    }
}
