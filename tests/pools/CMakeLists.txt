headframe_library(pool_fixtures PCH test
    SOURCES conversation.cpp fixtures.cpp scripted_pool.cpp strict_pool.cpp
    PUBLIC headframe_pools headframe_algorithms Qt6::Network Qt6::Test)

foreach(part conflux connection dialect endpoint failover liveness monero quantus retargeting session transcript
        transport zano)
    headframe_test(${part}_test PRIVATE headframe_pool_fixtures)
endforeach()

headframe_test(libethash_test PRIVATE headframe_pool_fixtures headframe_test_algorithms)

headframe_test(property_test PRIVATE headframe_pool_fixtures headframe_hostile_pool)
set_property(SOURCE property_test.cpp PROPERTY COMPILE_DEFINITIONS
    HEADFRAME_FUZZ_SEEDS="${PROJECT_SOURCE_DIR}/tests/fuzz/seeds")
