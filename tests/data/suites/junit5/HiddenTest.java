import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class HiddenTest {
    @Test
    void test_secret() {
        assertEquals(15434, Tin.twice(7717));
    }

    @Test
    void test_other() {
        assertEquals(10, Tin.twice(5));
    }
}
