import java.nio.file.*;
import java.util.*;

class Main {
    public static void main(String[] args) throws Exception {
        if (args[0].equals("echo")) {
            for (int at = 1; at < args.length; at++) System.out.print("[" + args[at] + "]");
        } else if (args[0].equals("copy")) {
            Files.copy(Path.of(args[1]), Path.of(args[2]));
            Files.writeString(Path.of(args[1]), "more\n", StandardOpenOption.APPEND);
        } else if (args[0].equals("fail")) {
            new IllegalStateException().printStackTrace();
            System.exit(1);
        } else if (args[0].equals("crash")) {
            throw new Exception();
        } else if (args[0].equals("roll")) {
            List<Integer> cards = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6));
            System.out.print(new Random().nextInt() + " " + Math.random() + " " + new java.util.Random(System.nanoTime()).nextInt());
            Collections.shuffle(cards);
            System.out.println(cards);
        } else {
            Scanner input = new Scanner(System.in);
            System.out.println("Enter the first number");
            int first = input.nextInt();
            System.out.println("Enter the second number");
            System.out.println("Total: " + (first + input.nextInt()));
        }
    }
}
