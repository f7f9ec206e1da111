headframe_library(earnings
    PUBLIC headframe_coins headframe_rules headframe_settings headframe_status
    PRIVATE headframe_pools headframe_storage)
qt_add_resources(headframe_earnings earnings PREFIX / BASE ${PROJECT_SOURCE_DIR}
    FILES ${PROJECT_SOURCE_DIR}/resources/currencies.json ${PROJECT_SOURCE_DIR}/resources/feeds.json)
