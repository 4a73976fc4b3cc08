class Main {
    public static void main(String[] args) throws java.io.IOException {
        // The arguments are in args. Open a file by its name alone: new java.io.File("in.txt")
        // To end with exit status 1: System.exit(1);
        System.out.println("? " + args.length);
    }
}
