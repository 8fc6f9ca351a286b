package org.gnn4j.support;

/** Runs of whole numbers. */
public final class Ranges {
    private Ranges() {}

    /** 0, 1, 2 and so on, below the count. */
    public static int[] upTo(int count) {
        int[] numbers = new int[count];
        for (int number = 0; number < count; number++) {
            numbers[number] = number;
        }
        return numbers;
    }
}
