package grader;

import static org.junit.Assert.assertEquals;

import org.junit.Test;

/** Makes JUnit 4 load the classes that a usual suite needs. */
public class Junit4WarmUp {
    @Test(expected = NumberFormatException.class)
    public void raises() {
        Integer.parseInt("one");
    }

    @Test
    public void fails() {
        assertEquals(1, Integer.parseInt("2"));
    }
}
