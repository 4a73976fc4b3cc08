package grader;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the adapters of JUnit 4 and 5 share. Their records are described in `suite/records.rs`. */
final class Recorder {
    private static final int MAX_FIELD = 4000;
    private static final int MAX_CAUSES = 4;

    /** The ids of the tests to run. None means all. */
    final List<String> wanted = new ArrayList<>();

    private final String mark = variable("GRADER_MARK");
    private final List<String> suiteFiles = Arrays.asList(variable("GRADER_SUITE_FILES").split("/"));
    private final List<String> ownFiles = Arrays.asList(variable("GRADER_OWN_FILES").split("/"));
    private final PrintStream stdout = System.out;
    private final FileOutputStream out = new FileOutputStream(FileDescriptor.out);
    private long started;

    Recorder() throws IOException {
        String ids = new String(System.in.readAllBytes(), StandardCharsets.UTF_8);
        if (!ids.isEmpty()) wanted.addAll(Arrays.asList(ids.split("\0")));
        System.setErr(stdout);
    }

    private static String variable(String name) {
        return System.getenv().getOrDefault(name, "");
    }

    void start(String id, String name, String scope) {
        write("start", id, name, scope);
        started = System.nanoTime();
    }

    void end(String status, String id) {
        write(status, id, microseconds());
    }

    /** An `assert` in the learner's own code is an error like any other. `values` may be null. */
    void fail(String id, Throwable error, String[] values) {
        List<StackTraceElement> frames = ownFrames(error);
        String place = "";
        for (StackTraceElement frame : frames) {
            if (place.isEmpty() && suiteFiles.contains(frame.getFileName())) {
                place = frame.getFileName() + ":" + frame.getLineNumber();
            }
        }
        boolean isInSuite = frames.isEmpty() || suiteFiles.contains(frames.get(0).getFileName());
        if (!(error instanceof AssertionError && isInSuite)) {
            write("error", id, microseconds(), "", place, trace(error));
            return;
        }
        String message = error.getMessage() == null ? "" : error.getMessage();
        String cause = error.getCause() == null ? "" : trace(error.getCause());
        Matcher both = Pattern.compile("(?s)expected: ?<(.*)> but was: ?<(.*)>$").matcher(message);
        if (values == null && cause.isEmpty() && both.find()) values = new String[] {both.group(1), both.group(2)};
        if (values == null) write("fail", id, microseconds(), message, place, cause);
        else write("fail", id, microseconds(), message, place, cause, values[0], values[1]);
    }

    void broken(String prefix, Throwable error) {
        write("broken", prefix, trace(error));
    }

    /** At once, since a thread that a test left running would keep the process alive. */
    void leave() {
        // The JVM that lists its classes for the archive has no mark, and must write that list out.
        if (mark.isEmpty()) System.exit(0);
        Runtime.getRuntime().halt(0);
    }

    private String microseconds() {
        return Long.toString((System.nanoTime() - started) / 1000);
    }

    private List<StackTraceElement> ownFrames(Throwable error) {
        List<StackTraceElement> frames = new ArrayList<>();
        for (StackTraceElement frame : error.getStackTrace()) {
            boolean isLibrary = frame.getModuleName() != null || frame.getClassName().startsWith("org.junit.");
            if (!isLibrary && ownFiles.contains(frame.getFileName())) frames.add(frame);
        }
        return frames;
    }

    private String trace(Throwable error) {
        StringBuilder text = new StringBuilder();
        for (int depth = 0; error != null && depth < MAX_CAUSES; error = error.getCause(), depth++) {
            text.append(depth == 0 ? "Exception in thread \"main\" " : "Caused by: ").append(error).append('\n');
            for (StackTraceElement frame : ownFrames(error)) text.append("\tat ").append(frame).append('\n');
        }
        return text.toString();
    }

    private synchronized void write(String... fields) {
        for (int index = 0; index < fields.length; index++) {
            String field = String.valueOf(fields[index]).replace("\0", "\\0");
            fields[index] = field.substring(0, Math.min(field.length(), MAX_FIELD));
        }
        stdout.flush();
        try {
            out.write((mark + String.join("\0", fields) + mark).getBytes(StandardCharsets.UTF_8));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
