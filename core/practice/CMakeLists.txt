headframe_library(practice
    PUBLIC headframe_pools
    PRIVATE Qt6::Network)
