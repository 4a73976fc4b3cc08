// An import by name comes before a class of the same name in the learner's package.
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.Boolean;
import java.lang.Class;
import java.lang.Double;
import java.lang.Float;
import java.lang.Integer;
import java.lang.LinkageError;
import java.lang.Long;
import java.lang.Math;
import java.lang.Number;
import java.lang.Object;
import java.lang.Runtime;
import java.lang.Short;
import java.lang.String;
import java.lang.System;
import java.lang.Throwable;
import java.lang.VirtualMachineError;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads arguments and writes replies. {@code wire.rs} describes the bytes. */
abstract class grader_call_io {
    private static final int DEEPEST = 64;
    private static final int LONGEST_PICTURE = 400;
    private static final Charset UTF_8 = StandardCharsets.UTF_8;
    private static final DataInputStream IN = new DataInputStream(System.in);
    private static final int LONGEST_REPORT = 2000;
    private static DataOutputStream out;
    private static Object compactInstance;
    /** The current step's function, its object and its result. */
    static int place;
    static Object target, result;

    abstract void read() throws IOException;

    abstract void call() throws Throwable;

    abstract void reply() throws IOException;

    static long readInt() throws IOException {
        return Long.reverseBytes(IN.readLong());
    }

    static double readFloat() throws IOException {
        return Double.longBitsToDouble(readInt());
    }

    static boolean readBool() throws IOException {
        return readInt() != 0;
    }

    static String readString() throws IOException {
        byte[] bytes = new byte[(int) readInt()];
        IN.readFully(bytes);
        return new String(bytes, UTF_8);
    }

    /** The class around a compact source has no name that Java code can use. */
    static void callInside(String name) throws Throwable {
        Class<?> type = Class.forName(name);
        try {
            if (compactInstance == null) {
                compactInstance = type.getDeclaredConstructor().newInstance();
            }
            type.getDeclaredMethod("grader_call").invoke(compactInstance);
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }

    /** Performs every step, and ends the program, whatever threads are left. */
    void run(String path, boolean isClass, boolean catches, boolean marks) throws Throwable {
        out = new DataOutputStream(new BufferedOutputStream(new FileOutputStream(path)));
        Object[] objects = new Object[(int) readInt()];
        for (int left = objects.length; left > 0; left--) {
            place = (int) readInt();
            int number = (int) readInt();
            readInt();
            read();
            if (marks) {
                System.out.print("\0grader\0");
                System.out.flush();
            }
            target = objects[number];
            if (isClass && place > 0 && target == null) {
                head('k', 0);
            } else if (returns(catches)) {
                objects[number] = place == 0 ? result : target;
                reply();
            }
            out.flush();
        }
        System.out.flush();
        System.err.flush();
        Runtime.getRuntime().halt(0);
    }

    /** Where it does not, the exception is the reply. */
    private boolean returns(boolean catches) throws Throwable {
        try {
            call();
            return true;
        } catch (Throwable thrown) {
            if (!catches || thrown instanceof VirtualMachineError || thrown instanceof LinkageError) {
                throw thrown;
            }
            StringWriter report = new StringWriter();
            for (Class<?> kind = thrown.getClass(); kind != null; kind = kind.getSuperclass()) {
                report.append(kind.getSimpleName()).append(' ');
            }
            thrown.printStackTrace(new PrintWriter(report.append("\nException in thread \"main\" ")));
            text('e', shortened(report.toString(), LONGEST_REPORT));
            return false;
        }
    }

    private static String shortened(String text, int length) {
        return text.substring(0, Math.min(text.length(), length));
    }

    static void head(char tag, long word) throws IOException {
        out.writeByte(tag);
        out.writeLong(Long.reverseBytes(word));
    }

    private static void text(char tag, String content) throws IOException {
        byte[] bytes = content.getBytes(UTF_8);
        head(tag, bytes.length);
        out.write(bytes);
    }

    static void put(Object value, int depth) throws IOException {
        if (value == null) {
            head('0', 0);
        } else if (value instanceof Long || value instanceof Integer || value instanceof Short) {
            head('i', ((Number) value).longValue());
        } else if (value instanceof Double || value instanceof Float) {
            head('f', Double.doubleToRawLongBits(((Number) value).doubleValue()));
        } else if (value instanceof Boolean) {
            head('b', (Boolean) value ? 1 : 0);
        } else if (value instanceof String) {
            text('s', (String) value);
        } else if (depth == DEEPEST) {
            text('x', "[...]");
        } else if (value instanceof long[]) {
            head('l', ((long[]) value).length);
            for (long item : (long[]) value) {
                head('i', item);
            }
        } else if (value instanceof List) {
            put(((List<?>) value).toArray(), depth);
        } else if (value instanceof Set) {
            head('u', ((Set<?>) value).size());
            for (Object item : (Set<?>) value) {
                put(item, depth + 1);
            }
        } else if (value instanceof Map) {
            head('d', ((Map<?, ?>) value).size());
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                put(entry.getKey(), depth + 1);
                put(entry.getValue(), depth + 1);
            }
        } else if (value.getClass().isArray()) {
            int length = Array.getLength(value);
            head('l', length);
            for (int at = 0; at < length; at++) {
                put(Array.get(value, at), depth + 1);
            }
        } else if (value instanceof BigInteger) {
            text('h', value.toString());
        } else {
            text('x', shortened(String.valueOf(value), LONGEST_PICTURE));
        }
    }
}
