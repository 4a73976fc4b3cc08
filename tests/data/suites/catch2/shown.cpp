#define CATCH_CONFIG_MAIN
#include <catch2/catch.hpp>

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
