headframe_library(feed_stand_in PCH test SOURCES feed_stand_in.cpp PUBLIC headframe_earnings headframe_mock_node)

headframe_test(balance_test PRIVATE headframe_earnings)
headframe_test(switching_test PRIVATE headframe_service)
headframe_test(switching_month_test SOURCES switching_month.cpp PRIVATE headframe_earnings)
headframe_test(feed_test PRIVATE headframe_feed_stand_in)
headframe_test(market_test PRIVATE headframe_earnings)
headframe_test(profit_test PRIVATE headframe_feed_stand_in)
headframe_test(earnings_keeper_test PRIVATE headframe_feed_stand_in headframe_service)
if(LINUX)
    headframe_test(profit_command_test PRIVATE headframe_feed_stand_in
        ENVIRONMENT HEADFRAME_CLI=$<TARGET_FILE:headframe-cli> FAULTY_DRIVER=$<TARGET_FILE:faulty_driver>)
    add_dependencies(profit_command_test headframe-cli faulty_driver)
endif()
