import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        long total = 0;
        for (int at = 0, n = in.nextInt(); at < n; at++) {
            long pile = in.nextLong();
            total = FAULT == 1 ? total | pile : FAULT == 2 && at == 2 ? total : total ^ pile;
        }
        System.out.println(total > 0 ? "First" : "Second");
    }
}
