import static org.junit.Assert.assertEquals;

import org.junit.Test;

public class ShownTest {
    @Test
    public void test_one() {
        assertEquals(2, Tin.twice(1));
    }

    @Test
    public void test_two() {
        assertEquals(4, Tin.twice(2));
    }

    @Test
    public void test_three() {
        assertEquals(6, Tin.twice(3));
    }
}
