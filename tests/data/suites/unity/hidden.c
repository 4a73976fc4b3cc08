#include "tin.h"
#include "unity.h"

void test_secret(void) {
    TEST_ASSERT_EQUAL_INT(15434, twice(7717));
}

void test_other(void) {
    TEST_ASSERT_EQUAL_INT(10, twice(5));
}
