import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        // Print no prompt: all that you print is your answer.
        Scanner input = new Scanner(System.in);

        // For a number: long n = input.nextLong();
        String first = input.next();

        // Work out the answer and print it in place of the question mark.
        System.out.println("?");
    }
}
