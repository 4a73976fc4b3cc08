#include "tin.h"
#include "unity.h"

void test_one(void) {
    TEST_ASSERT_EQUAL_INT(2, twice(1));
}

void test_two(void) {
    TEST_ASSERT_EQUAL_INT(4, twice(2));
}

void test_three(void) {
    TEST_ASSERT_EQUAL_INT(6, twice(3));
}

int main(void) {
    UNITY_BEGIN();
    RUN_TEST(test_one);
    RUN_TEST(test_two);
    RUN_TEST(test_three);
    return UNITY_END();
}
