public class Tank {
    static final String FAULT = "none";
    static int[] shared = {0};
    private final int capacity;
    private final int[] water;

    public Tank(int capacity) {
        this.capacity = capacity;
        water = FAULT.equals("shared") ? shared : new int[] {FAULT.equals("start") ? 1 : 0};
    }

    public void fill(int litres) {
        if (water[0] + litres > capacity + (FAULT.equals("bound") ? 1 : 0)) {
            if (FAULT.equals("changes")) water[0] += litres;
            throw new IllegalArgumentException("too much");
        }
        water[0] += litres;
    }

    public int level() {
        return water[0];
    }

    public boolean isFull() {
        return level() == capacity;
    }
}
