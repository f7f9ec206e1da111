headframe_library(import
    PUBLIC headframe_types
    PRIVATE headframe_coins headframe_pools headframe_settings)
qt_add_resources(headframe_import other_miners PREFIX / BASE ${PROJECT_SOURCE_DIR}
    FILES ${PROJECT_SOURCE_DIR}/resources/other_miners.json)
