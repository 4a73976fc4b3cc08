#include <catch2/catch_test_macros.hpp>

#include "tin.h"

TEST_CASE("test_secret") {
    REQUIRE(twice(7717) == 15434);
}

TEST_CASE("test_other") {
    REQUIRE(twice(5) == 10);
}
