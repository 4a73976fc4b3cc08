package grader_warm;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Scanner;
import java.util.Set;

/** Reads a program's classes, and refuses one that uses anything but the parts of the library that keep no state. */
final class Program {
    private static final Set<String> PACKAGES = words(
        "java/lang/ java/math/ java/text/ java/util/ java/util/function/ java/util/regex/ java/util/stream/ "
            + "java/util/concurrent/atomic/ java/lang/annotation/ java/lang/runtime/");
    /** The starts of names that are refused in those packages. */
    private static final Set<String> EXCEPTIONS = words(
        "Thread InheritableThread Process Runtime ClassLoader ClassValue Module Package Security Stack Compiler IO Scoped "
            + "Stable Lazy System$ Error OutOfMemory VirtualMachine ExceptionInInit NoClassDef Linkage Timer Service Resource "
            + "ListResource Propert Weak Identity Currency StreamSupport Gatherer");
    private static final Set<String> CLASSES = words(
        "java/util/Stack java/lang/RuntimeException java/nio/charset/Charset java/nio/charset/StandardCharsets "
            + "java/lang/invoke/LambdaMetafactory java/lang/invoke/MethodHandles java/lang/invoke/MethodHandles$Lookup "
            + "java/lang/invoke/StringConcatFactory");
    private static final Set<String> OF_IO = words(
        "BufferedInputStream BufferedOutputStream BufferedReader BufferedWriter ByteArrayInputStream ByteArrayOutputStream "
            + "Closeable DataInputStream DataOutputStream EOFException FileNotFoundException Flushable IOException InputStream "
            + "InputStreamReader OutputStream OutputStreamWriter PrintStream PrintWriter Reader Serializable StreamTokenizer "
            + "StringReader StringWriter UncheckedIOException Writer");
    /** Of these classes, only the members that are named. */
    private static final Map<String, Set<String>> MEMBERS = Map.of(
        "java/lang/System", words("in out err exit arraycopy currentTimeMillis nanoTime lineSeparator getProperty"),
        "java/lang/Class", words("getName getSimpleName isArray isInstance desiredAssertionStatus"),
        "java/lang/invoke/MethodHandles", Set.of(),
        "java/lang/invoke/MethodHandles$Lookup", Set.of());
    /** In any class, since one of the program's may inherit them. */
    private static final Set<String> REFUSED_MEMBERS = words(
        "setDefault intern parallel parallelStream parallelSort parallelPrefix parallelSetAll parallelMultiply "
            + "getStackTrace wait callInside");
    /** These open a file when they are given its name. */
    private static final Set<String> WRITERS = words("java/io/PrintStream java/io/PrintWriter java/util/Formatter");
    private static final Set<String> HASHED = words(
        "java/util/HashMap java/util/HashSet java/util/Hashtable java/util/stream/Collectors");

    private static Set<String> words(String text) {
        return Set.of(text.split(" "));
    }

    /** {@code wrapper} is the main class of a function's wrapper, or null. */
    static Map<String, byte[]> read(String folder, String wrapper) throws IOException {
        Map<String, ClassFile> files = new HashMap<>();
        add(new File(folder), files);
        String main = wrapper == null ? "" : wrapper.replace('.', '/');
        String io = main.replace("grader_call_main", "grader_call_io");
        Map<String, byte[]> classes = new HashMap<>();
        Set<String> used = new HashSet<>();
        for (ClassFile file : files.values()) {
            if (file.name.equals(io)) {
                file.rename("java/lang/Runtime", ClassFile.HOST);
                file.rename("java/io/FileOutputStream", ClassFile.HOST + "$Returned");
            } else if (!file.name.equals(main)) {
                check(file, files.keySet());
                used.addAll(file.classes);
            }
            classes.put(file.name, file.rewritten());
        }
        // The hash code of an enum's constant differs from run to run, and cannot be overridden.
        if (used.contains("java/lang/Enum") && new HashSet<>(used).removeAll(HASHED)) {
            Host.refuse();
        }
        // Its first use takes longer than a run may.
        if (used.contains("java/util/Scanner")) {
            new Scanner("1").nextInt();
        }
        return classes;
    }

    private static void add(File path, Map<String, ClassFile> files) throws IOException {
        if (path.isDirectory()) {
            for (File inner : path.listFiles()) {
                add(inner, files);
            }
        } else if (path.getName().endsWith(".class")) {
            try (InputStream content = new FileInputStream(path)) {
                ClassFile file = new ClassFile(content.readAllBytes());
                files.put(file.name, file);
            }
        }
    }

    private static void check(ClassFile file, Set<String> own) {
        boolean isAllowed = !file.methods.contains("finalize()V") && !file.name.startsWith("grader_warm/");
        for (String name : file.classes) {
            isAllowed &= own.contains(name) || isStateless(name);
        }
        for (ClassFile.Member member : file.members) {
            Set<String> allowed = MEMBERS.get(member.owner);
            isAllowed &= (allowed == null || allowed.contains(member.name)) && !REFUSED_MEMBERS.contains(member.name);
            isAllowed &= !(WRITERS.contains(member.owner) && member.name.equals("<init>") && member.type.startsWith("(Ljava/lang/String;"));
        }
        if (!isAllowed) {
            Host.refuse();
        }
    }

    private static boolean isStateless(String name) {
        String folder = name.substring(0, name.lastIndexOf('/') + 1);
        String simple = name.substring(folder.length());
        boolean isAllowed = PACKAGES.contains(folder) || folder.equals("java/io/") && OF_IO.contains(simple);
        for (String start : EXCEPTIONS) {
            isAllowed &= !simple.startsWith(start) || folder.equals("java/io/");
        }
        return isAllowed || CLASSES.contains(name);
    }
}
