package grader_trace;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes the records that src/language/trace.rs describes. It calls none of the learner's methods. */
public final class Trace {
    private static final int MAX_STEPS = 0;
    private static final int MAX_ITEMS = 20;
    private static final int MAX_DEPTH = 3;
    private static final int MAX_LENGTH = 200;
    private static final String UNKNOWN = "…";
    private static int steps;

    public static synchronized boolean step(int file, int line, String function, Object... variables) {
        long depth = StackWalker.getInstance().walk(Stream::count);
        StringBuilder record = new StringBuilder("\036" + file + "\037" + line + "\037" + depth + "\037" + function);
        for (int at = 0; at < variables.length; at += 2) {
            Object value = variables[at + 1];
            boolean isNoArguments = function.equals("main") && value instanceof String[] && ((String[]) value).length == 0;
            String text = isNoArguments ? UNKNOWN : cut(show(value, 0));
            record.append('\037').append(variables[at]).append('\037').append(text);
        }
        System.out.print(record.append('\035'));
        System.out.flush();
        if (++steps > MAX_STEPS) {
            Runtime.getRuntime().halt(0);
        }
        return true;
    }

    private static String show(Object value, int depth) {
        if (value == null || value instanceof Boolean) {
            return String.valueOf(value);
        }
        if (value instanceof Enum) {
            return ((Enum<?>) value).name();
        }
        if (depth > MAX_DEPTH) {
            return UNKNOWN;
        }
        if (value.getClass().isArray()) {
            return list(IntStream.range(0, Array.getLength(value)).mapToObj(at -> show(Array.get(value, at), depth + 1)), "[", "]");
        }
        return value.getClass().getClassLoader() == null ? libraryValue(value, depth + 1) : fields(value, depth + 1);
    }

    private static String libraryValue(Object value, int depth) {
        if (value instanceof Number) {
            return value.toString();
        }
        if (value instanceof CharSequence || value instanceof Character) {
            String quote = value instanceof Character ? "'" : "\"";
            return quote + cut(value.toString()).replace("\n", "\\n").replace("\t", "\\t").replaceAll("\\p{Cntrl}", "?") + quote;
        }
        try {
            if (value instanceof Map) {
                Stream<? extends Map.Entry<?, ?>> entries = ((Map<?, ?>) value).entrySet().stream();
                return list(entries.map(it -> show(it.getKey(), depth) + "=" + show(it.getValue(), depth)), "{", "}");
            }
            return value instanceof Collection ? list(((Collection<?>) value).stream().map(it -> show(it, depth)), "[", "]") : UNKNOWN;
        } catch (RuntimeException outOfDate) {
            // A view, such as a sublist, of a collection that has changed since.
            return UNKNOWN;
        }
    }

    private static String fields(Object value, int depth) {
        List<String> shown = new ArrayList<>();
        for (Class<?> type = value.getClass(); type.getClassLoader() != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic() && field.trySetAccessible()) {
                    try {
                        shown.add(field.getName() + "=" + show(field.get(value), depth));
                    } catch (IllegalAccessException refused) {
                        return UNKNOWN;
                    }
                }
            }
        }
        return shown.isEmpty() && depth == 1 ? UNKNOWN : list(shown.stream(), value.getClass().getSimpleName() + "{", "}");
    }

    private static String list(Stream<String> items, String open, String close) {
        List<String> first = items.limit(MAX_ITEMS + 1).collect(Collectors.toCollection(ArrayList::new));
        if (first.size() > MAX_ITEMS) {
            first.set(MAX_ITEMS, UNKNOWN);
        }
        return cut(open + String.join(", ", first) + close);
    }

    private static String cut(String text) {
        return text.length() > MAX_LENGTH ? text.substring(0, MAX_LENGTH) + UNKNOWN : text;
    }
}
