package grader_seed;

import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Stands in for each source of random numbers, so that all draw from one generator with the test's seed. */
public final class Seed {
    private static final String SEED = System.getenv("GRADER_SEED");
    private static final Random SHARED = SEED == null ? new Random() : new Random(Long.parseLong(SEED));

    public static Random generator() {
        return SHARED;
    }

    public static Random generator(long own) {
        return SEED == null ? new Random(own) : SHARED;
    }

    public static double random() {
        return SHARED.nextDouble();
    }

    public static void shuffle(List<?> list) {
        Collections.shuffle(list, SHARED);
    }

    public static void shuffle(List<?> list, Random random) {
        Collections.shuffle(list, random);
    }
}
