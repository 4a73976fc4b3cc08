import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class ShownTest {
    @Test
    void test_one() {
        assertEquals(2, Tin.twice(1));
    }

    @Test
    void test_two() {
        assertEquals(4, Tin.twice(2));
    }

    @Test
    void test_three() {
        assertEquals(6, Tin.twice(3));
    }
}
