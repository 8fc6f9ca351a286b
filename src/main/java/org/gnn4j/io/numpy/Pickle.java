package org.gnn4j.io.numpy;

import java.io.EOFException;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Reads the part of Python's pickle protocol 2 that Planetoid files use, as data only: a call is recorded, never made.
 *
 * <p>Values are {@code Integer}, {@code Boolean}, {@code ByteBuffer} for a byte string, and {@link Node} for the rest.
 */
public final class Pickle {
    static final String ARRAY = "numpy.core.multiarray._reconstruct";
    static final String DTYPE = "numpy.dtype";
    static final String CSR_MATRIX = "scipy.sparse.csr.csr_matrix";
    static final String DEFAULT_DICT = "collections.defaultdict";
    static final String DICT = "dict";
    public static final String LIST = "list";
    static final String TUPLE = "tuple";
    private static final String GLOBAL = "global";
    private static final Set<String> GLOBALS =
            Set.of(ARRAY, DTYPE, CSR_MATRIX, DEFAULT_DICT, "numpy.ndarray", "__builtin__.list");

    /** A container, or an object that Python would have made by calling {@code type} and then setting its state. */
    static final class Node {
        final String type;
        /** The elements; in a dictionary, keys and values in turn. */
        final List<Object> items;

        Object arguments;
        Object state;

        private Node(String type, List<Object> items) {
            this.type = type;
            this.items = items;
        }
    }

    private final ByteBuffer in;
    private final Map<Integer, Object> memo = new HashMap<>();
    private final Deque<List<Object>> stacksBelowMarks = new ArrayDeque<>();
    private List<Object> stack = new ArrayList<>();

    private Pickle(byte[] bytes) {
        this.in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    public static Object parse(byte[] bytes) throws IOException {
        try {
            return new Pickle(bytes).run();
        } catch (BufferUnderflowException e) {
            throw new EOFException();
        }
    }

    private Object run() throws IOException {
        if (nextByte() != 0x80) {
            throw new IOException("not a pickle; expected a Planetoid file as published, so download it again");
        }
        int protocol = nextByte();
        if (protocol != 2) {
            throw new IOException("a pickle of protocol " + protocol
                    + "; expected protocol 2, as published, so use the original file or save the graph as npz");
        }
        for (int opcode = nextByte(); opcode != '.'; opcode = nextByte()) {
            step(opcode);
        }
        return pop();
    }

    private void step(int opcode) throws IOException {
        switch (opcode) {
            case 'K' -> stack.add(nextByte()); // BININT1
            case 'M' -> stack.add(Short.toUnsignedInt(in.getShort())); // BININT2
            case 'J' -> stack.add(in.getInt()); // BININT
            case 0x88, 0x89 -> stack.add(opcode == 0x88); // NEWTRUE, NEWFALSE
            case 'U' -> stack.add(nextBytes(nextByte())); // SHORT_BINSTRING
            case 'T' -> stack.add(nextBytes(in.getInt())); // BINSTRING
            case 'N' -> push("None", new ArrayList<>()); // NONE
            case ']' -> push(LIST, new ArrayList<>()); // EMPTY_LIST
            case '}' -> push(DICT, new ArrayList<>()); // EMPTY_DICT
            case ')' -> push(TUPLE, new ArrayList<>()); // EMPTY_TUPLE
            case 0x85, 0x86, 0x87 -> push(TUPLE, pop(opcode - 0x84)); // TUPLE1 to TUPLE3
            case 't' -> push(TUPLE, popToMark()); // TUPLE
            case '(' -> mark(); // MARK
            case 'a' -> append(pop(1)); // APPEND
            case 's' -> append(pop(2)); // SETITEM
            case 'e', 'u' -> append(popToMark()); // APPENDS, SETITEMS
            case 'q' -> memo.put(nextByte(), top()); // BINPUT
            case 'r' -> memo.put(in.getInt(), top()); // LONG_BINPUT
            case 'h' -> recall(nextByte()); // BINGET
            case 'j' -> recall(in.getInt()); // LONG_BINGET
            case 'c' -> global(nextLine() + "." + nextLine()); // GLOBAL
            case 'R', 0x81 -> call(pop()); // REDUCE, NEWOBJ
            case 'b' -> build(pop()); // BUILD
            default -> throw damaged("the opcode 0x" + Integer.toHexString(opcode));
        }
    }

    private void global(String name) throws IOException {
        if (!GLOBALS.contains(name)) {
            throw new IOException("the pickle refers to '" + name.substring(0, Math.min(name.length(), 80))
                    + "'; expected only the arrays and lists of a Planetoid file as published");
        }
        push(GLOBAL, new ArrayList<>(List.of(name)));
    }

    private void call(Object arguments) throws IOException {
        if (!(pop() instanceof Node callee && callee.type.equals(GLOBAL))) {
            throw damaged("a call of something that is not a class");
        }
        push((String) callee.items.get(0), new ArrayList<>());
        topNode().arguments = arguments;
    }

    private void build(Object state) throws IOException {
        topNode().state = state;
    }

    private void append(List<Object> items) throws IOException {
        topNode().items.addAll(items);
    }

    private void recall(int key) throws IOException {
        Object value = memo.get(key);
        if (value == null) {
            throw damaged("a reference to nothing");
        }
        stack.add(value);
    }

    private void push(String type, List<Object> items) {
        stack.add(new Node(type, items));
    }

    private void mark() {
        stacksBelowMarks.push(stack);
        stack = new ArrayList<>();
    }

    private List<Object> popToMark() throws IOException {
        if (stacksBelowMarks.isEmpty()) {
            throw damaged("the end of a sequence that never began");
        }
        List<Object> items = stack;
        stack = stacksBelowMarks.pop();
        return items;
    }

    private List<Object> pop(int count) throws IOException {
        List<Object> items = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            items.add(0, pop());
        }
        return items;
    }

    private Object pop() throws IOException {
        Object top = top();
        stack.remove(stack.size() - 1);
        return top;
    }

    private Object top() throws IOException {
        if (stack.isEmpty()) {
            throw damaged("an operation without its operand");
        }
        return stack.get(stack.size() - 1);
    }

    private Node topNode() throws IOException {
        if (top() instanceof Node node) {
            return node;
        }
        throw damaged("an addition to a plain value");
    }

    private int nextByte() {
        return Byte.toUnsignedInt(in.get());
    }

    private ByteBuffer nextBytes(int count) throws EOFException {
        if (count < 0 || count > in.remaining()) {
            throw new EOFException();
        }
        ByteBuffer bytes = in.slice(in.position(), count);
        in.position(in.position() + count);
        return bytes;
    }

    private String nextLine() {
        StringBuilder line = new StringBuilder();
        for (int next = nextByte(); next != '\n'; next = nextByte()) {
            line.append((char) next);
        }
        return line.toString();
    }

    private IOException damaged(String found) {
        return new IOException("damaged, or not a Planetoid file: found " + found + " at byte " + in.position()
                + "; download it again");
    }
}
