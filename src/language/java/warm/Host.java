package grader_warm;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.RandomAccessFile;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;

/** Runs a program once for each request, each time in a new class loader. {@code grade/warm.rs} describes the bytes. */
public final class Host {
    private static final int MAX_OUTPUT = 1 << 20;
    private static final int MICROSECONDS_PER_TICK = 10_000;
    /** Thrown through the program when it exits. */
    private static final Error EXIT = new Error();
    private static Output returned;
    private static Integer status;

    /** The arguments are the program's folder, its main class, and for a function the wrapper's own. */
    public static void main(String[] start) throws Throwable {
        String[] ofWrapper = Arrays.copyOfRange(start, 2, start.length);
        Map<String, byte[]> classes = Program.read(start[0], ofWrapper.length > 0 ? start[1] : null);
        DataInputStream requests = new DataInputStream(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
        DataOutputStream replies = new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
        RandomAccessFile ownStatus = new RandomAccessFile("/proc/self/status", "r");
        String[] stat = after(") ", new RandomAccessFile("/proc/self/stat", "r")).split(" ");
        replies.writeInt((Integer.parseInt(stat[11]) + Integer.parseInt(stat[12])) * MICROSECONDS_PER_TICK);
        replies.flush();
        while (true) {
            String[] args = new String[requests.readInt() - 1];
            System.setIn(new BufferedInputStream(new ByteArrayInputStream(text(requests))));
            for (int at = 0; at < args.length; at++) {
                args[at] = new String(text(requests), StandardCharsets.UTF_8);
            }
            Output[] outputs = {new Output(), new Output(), returned = new Output()};
            Pending[] pending = {new Pending(outputs[0]), new Pending(outputs[1])};
            System.setOut(new PrintStream(pending[0], true, StandardCharsets.UTF_8));
            System.setErr(new PrintStream(pending[1], true, StandardCharsets.UTF_8));
            status = null;
            run(new Loader(classes).loadClass(start[1]), ofWrapper.length > 0 ? ofWrapper : args);
            // How much of it a JVM loses depends on its version.
            if (!pending[0].isEmpty() || !pending[1].isEmpty()) {
                refuse();
            }
            replies.writeInt(status & 0xff);
            String peak = after("VmHWM:", ownStatus);
            replies.writeInt(Integer.parseInt(peak.substring(0, peak.indexOf("kB")).trim()));
            for (Output output : outputs) {
                replies.writeInt(output.kept.size());
                output.kept.writeTo(replies);
            }
            replies.flush();
        }
    }

    private static void run(Class<?> type, String[] args) throws ReflectiveOperationException {
        Method main = type.getMethod("main", String[].class);
        if (!Modifier.isStatic(main.getModifiers()) || main.getReturnType() != void.class) {
            refuse();
        }
        main.setAccessible(true);
        try {
            main.invoke(null, (Object) args);
            status = status == null ? 0 : status;
        } catch (InvocationTargetException thrown) {
            // Such an error may have left a class of the library half made.
            if (thrown.getCause() instanceof Error && thrown.getCause() != EXIT) {
                refuse();
            }
            if (status == null) {
                System.err.print("Exception in thread \"main\" ");
                thrown.getCause().printStackTrace();
                status = 1;
            }
        }
    }

    private static byte[] text(DataInputStream requests) throws IOException {
        byte[] bytes = new byte[requests.readInt()];
        requests.readFully(bytes);
        return bytes;
    }

    private static String after(String label, RandomAccessFile file) throws IOException {
        byte[] bytes = new byte[4096];
        file.seek(0);
        String text = new String(bytes, 0, file.read(bytes), StandardCharsets.ISO_8859_1);
        return text.substring(text.indexOf(label) + label.length());
    }

    /** Leaves the run to a fresh process. */
    public static int refuse() {
        Runtime.getRuntime().halt(1);
        return 0;
    }

    /** Stands in for {@code System.exit}. Nothing that the program does afterwards is kept. */
    public static void exit(int given) {
        status = status == null ? given : status;
        throw EXIT;
    }

    /** With {@code halt}, it stands in for {@code Runtime} in the wrapper of a function. */
    public static Host getRuntime() {
        return new Host();
    }

    public void halt(int given) {
        exit(given);
    }

    /** Stands in for the file that the wrapper of a function replies in. */
    public static final class Returned extends BufferedOutputStream {
        public Returned(String path) {
            super(returned, 1);
        }
    }

    private static final class Output extends OutputStream {
        final ByteArrayOutputStream kept = new ByteArrayOutputStream();

        @Override
        public void write(int one) {
            write(new byte[] {(byte) one}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int length) {
            if (kept.size() + length > MAX_OUTPUT) {
                refuse();
            }
            if (status == null) {
                kept.write(bytes, from, length);
            }
        }
    }

    private static final class Pending extends BufferedOutputStream {
        Pending(Output output) {
            super(output);
        }

        boolean isEmpty() {
            return count == 0;
        }
    }

    private static final class Loader extends ClassLoader {
        private final Map<String, byte[]> classes;

        Loader(Map<String, byte[]> classes) {
            super(null);
            this.classes = classes;
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            byte[] bytes = classes.get(name.replace('.', '/'));
            return bytes == null ? Class.forName(name) : defineClass(name, bytes, 0, bytes.length);
        }
    }
}
