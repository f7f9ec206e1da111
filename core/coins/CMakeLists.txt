headframe_library(coins
    PUBLIC headframe_types
    PRIVATE PkgConfig::CryptoPP)
qt_add_resources(headframe_coins coins PREFIX / BASE ${PROJECT_SOURCE_DIR}
    FILES ${PROJECT_SOURCE_DIR}/resources/coins.json ${PROJECT_SOURCE_DIR}/resources/pools.json)
