/** Reads arguments and writes a result. {@code wire.rs} describes the bytes. */
final class GraderIo {
    private static final int DEEPEST = 64;
    private static final int LONGEST_PICTURE = 400;
    private static final java.nio.charset.Charset UTF_8 = java.nio.charset.StandardCharsets.UTF_8;
    private static final java.io.DataInputStream IN = new java.io.DataInputStream(System.in);
    private static java.io.DataOutputStream out;

    private GraderIo() {}

    static long readInt() throws java.io.IOException {
        return Long.reverseBytes(IN.readLong());
    }

    static double readFloat() throws java.io.IOException {
        return Double.longBitsToDouble(readInt());
    }

    static boolean readBool() throws java.io.IOException {
        return readInt() != 0;
    }

    static String readString() throws java.io.IOException {
        byte[] bytes = new byte[(int) readInt()];
        IN.readFully(bytes);
        return new String(bytes, UTF_8);
    }

    /** Ends the program too, whatever threads are left. */
    static void send(Object result, String path) throws java.io.IOException {
        out = new java.io.DataOutputStream(new java.io.BufferedOutputStream(new java.io.FileOutputStream(path)));
        put(result, 0);
        out.close();
        System.out.flush();
        Runtime.getRuntime().halt(0);
    }

    private static void head(char tag, long word) throws java.io.IOException {
        out.writeByte(tag);
        out.writeLong(Long.reverseBytes(word));
    }

    private static void text(char tag, String content) throws java.io.IOException {
        byte[] bytes = content.getBytes(UTF_8);
        head(tag, bytes.length);
        out.write(bytes);
    }

    private static void put(Object value, int depth) throws java.io.IOException {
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
        } else if (value instanceof java.util.List) {
            put(((java.util.List<?>) value).toArray(), depth);
        } else if (value.getClass().isArray()) {
            int length = java.lang.reflect.Array.getLength(value);
            head('l', length);
            for (int at = 0; at < length; at++) {
                put(java.lang.reflect.Array.get(value, at), depth + 1);
            }
        } else {
            String picture = String.valueOf(value);
            text('x', picture.substring(0, Math.min(picture.length(), LONGEST_PICTURE)));
        }
    }
}
