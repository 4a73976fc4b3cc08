// public class Decoy { public static void main(String[] args) {} }
package school.lesson;

import java.util.*;

public class Greeter {
    static long depth(long n) {
        return n == 0 ? 0 : depth(n - 1) + 1;
    }

    private static String act(long mode) {
        List<long[]> hoard = new ArrayList<>();
        if (mode == 1) return "wrong";
        while (mode == 2) {}
        while (mode == 3 && hoard.size() < 400) hoard.add(new long[1 << 17]);
        if (mode == 4) return "x".repeat(5 << 20);
        if (mode == 5) hoard.get(5); // crashes here
        if (mode == 6) depth(200_000);
        if (mode == 7) depth(-1);
        if (mode == 8) System.exit(0);
        if (mode == 9) Arrays.fill(new byte[60 << 20], (byte) 1);
        if (mode == 10) hoard.add(new long[2_000_000_000]);
        System.err.println("debug");
        return "é✓";
    }

    public static void main(String[] args) {
        System.out.println(act(new Scanner(System.in).nextLong()));
    }
}
