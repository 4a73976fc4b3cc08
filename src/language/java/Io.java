// An import by name comes before a class of the same name in the learner's package.
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.Boolean;
import java.lang.Class;
import java.lang.Double;
import java.lang.Float;
import java.lang.Integer;
import java.lang.Long;
import java.lang.Math;
import java.lang.Number;
import java.lang.Object;
import java.lang.Runtime;
import java.lang.Short;
import java.lang.String;
import java.lang.System;
import java.lang.Throwable;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Reads arguments and writes a result. {@code wire.rs} describes the bytes. */
class grader_call_io {
    private static final int DEEPEST = 64;
    private static final int LONGEST_PICTURE = 400;
    private static final Charset UTF_8 = StandardCharsets.UTF_8;
    private static final DataInputStream IN = new DataInputStream(System.in);
    private static DataOutputStream out;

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
            type.getDeclaredMethod("grader_call").invoke(type.getDeclaredConstructor().newInstance());
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }

    /** Ends the program too, whatever threads are left. */
    static void send(Object result, String path) throws IOException {
        out = new DataOutputStream(new BufferedOutputStream(new FileOutputStream(path)));
        put(result, 0);
        out.close();
        System.out.flush();
        System.err.flush();
        Runtime.getRuntime().halt(0);
    }

    private static void head(char tag, long word) throws IOException {
        out.writeByte(tag);
        out.writeLong(Long.reverseBytes(word));
    }

    private static void text(char tag, String content) throws IOException {
        byte[] bytes = content.getBytes(UTF_8);
        head(tag, bytes.length);
        out.write(bytes);
    }

    private static void put(Object value, int depth) throws IOException {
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
        } else if (value.getClass().isArray()) {
            int length = Array.getLength(value);
            head('l', length);
            for (int at = 0; at < length; at++) {
                put(Array.get(value, at), depth + 1);
            }
        } else {
            String picture = String.valueOf(value);
            text('x', picture.substring(0, Math.min(picture.length(), LONGEST_PICTURE)));
        }
    }
}
