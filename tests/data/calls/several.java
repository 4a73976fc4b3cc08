import java.math.BigInteger;
import java.util.*;

public class Several {
    static Map<String, Integer> tally(ArrayList<String> words) {
        Map<String, Integer> counts = new TreeMap<>();
        for (String word : words) counts.merge(word, 1, Integer::sum);
        return counts;
    }

    static void twice(final int values[]) {
        for (int at = 0; at < values.length; at++) values[at] *= 2;
    }

    static void push(java.util.List<Integer> values, int value) { values.add(value); }

    private void greet(String name) { System.out.println("Hello " + name); }

    static int root(int n) {
        if (n < 0) throw new NumberFormatException("negative");
        return (int) Math.sqrt(n);
    }

    static BigInteger tenfold(BigInteger n) { return n.multiply(BigInteger.TEN); }

    static Set<Integer> shifted(HashSet<Integer> values) {
        Set<Integer> all = new HashSet<>();
        for (int value : values) all.add(value + 1);
        return all;
    }
}
