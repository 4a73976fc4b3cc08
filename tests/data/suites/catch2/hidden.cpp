#define CATCH_CONFIG_MAIN
#include <catch2/catch.hpp>

#include "tin.h"

TEST_CASE("test_secret") {
    REQUIRE(twice(7717) == 15434);
}

TEST_CASE("test_other") {
    REQUIRE(twice(5) == 10);
}
