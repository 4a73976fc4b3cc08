import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        Scanner opponent = new Scanner(System.in);

        // For a number: long n = opponent.nextLong();
        String first = opponent.next();

        // Print each move in place of the question mark, then read the reply.
        // println sends the line at once, so that your opponent sees it.
        System.out.println("?");
    }
}
