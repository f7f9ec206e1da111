headframe_library(settings
    PUBLIC headframe_storage headframe_types
    PRIVATE headframe_coins)
