package grader;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Makes JUnit 5 load the classes that a usual suite needs. */
class Junit5WarmUp {
    private int count;

    @BeforeEach
    void start() {
        count = 1;
    }

    @Test
    @DisplayName("an exception")
    void raises() {
        assertThrows(NumberFormatException.class, () -> Integer.parseInt("one"));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void passesAndFails(int number) {
        assertEquals(number, count);
    }
}
