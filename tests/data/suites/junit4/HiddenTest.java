import static org.junit.Assert.assertEquals;

import org.junit.Test;

public class HiddenTest {
    @Test
    public void test_secret() {
        assertEquals(15434, Tin.twice(7717));
    }

    @Test
    public void test_other() {
        assertEquals(10, Tin.twice(5));
    }
}
