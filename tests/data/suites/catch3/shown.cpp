#include <catch2/catch_test_macros.hpp>

#include "tin.h"

TEST_CASE("test_one") {
    REQUIRE(twice(1) == 2);
}

TEST_CASE("test_two") {
    REQUIRE(twice(2) == 4);
}

TEST_CASE("test_three") {
    REQUIRE(twice(3) == 6);
}
