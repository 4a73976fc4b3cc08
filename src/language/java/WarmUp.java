import java.io.*;
import java.math.BigInteger;
import java.util.*;
import java.util.stream.*;

/** Does what lessons' programs do, so that the classes they need are archived. */
public class WarmUp {
    enum Side { FIRST, SECOND }

    static class Pile implements Comparable<Pile> {
        final long stones;

        Pile(long stones) {
            this.stones = stones;
        }

        @Override
        public int compareTo(Pile other) {
            return Long.compare(stones, other.stones);
        }
    }

    static InputStream input() {
        return new ByteArrayInputStream("3 4 5.5 word\n6 7\n".getBytes());
    }

    public static void main(String[] args) throws Exception {
        try (Scanner scanner = new Scanner(input())) {
            System.out.println(scanner.nextInt() + scanner.nextLong() + scanner.nextDouble() + scanner.next());
            System.out.println(scanner.nextLine().trim().isEmpty() && scanner.hasNext());
        }
        BufferedReader reader = new BufferedReader(new InputStreamReader(input()));
        System.out.println(new StringTokenizer(reader.readLine()).nextToken());
        long[] numbers = Arrays.stream(reader.readLine().split("\\s+")).mapToLong(Long::parseLong).toArray();
        new StreamTokenizer(reader).nextToken();
        new DataOutputStream(new ByteArrayOutputStream()).writeLong(new DataInputStream(input()).readLong());
        Arrays.sort(numbers);

        List<Long> list = Arrays.stream(numbers).boxed().sorted().collect(Collectors.toList());
        Collections.sort(list, Comparator.comparingLong(number -> -number));
        Map<Long, Integer> counts = new HashMap<>();
        Queue<Pile> queue = new PriorityQueue<>();
        for (long number : list) {
            counts.merge(number, 1, Integer::sum);
            queue.add(new Pile(number));
        }
        var collections = List.of(new TreeSet<>(list), new HashSet<>(list), new ArrayDeque<>(list), new LinkedList<>(list));
        switch (Side.values()[IntStream.range(0, 2).map(index -> index ^ 1).sum()]) {
            case FIRST:
                break;
            default:
                System.out.println(new TreeMap<>(counts) + " " + collections + new BitSet() + BigInteger.TEN.pow(30));
        }
        PrintWriter writer = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
        writer.printf("%d %s %.3f%n", numbers[0], Arrays.toString(numbers), Math.sqrt(2));
        writer.flush();
    }
}
