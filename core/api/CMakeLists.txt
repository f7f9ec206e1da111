headframe_library(api
    PUBLIC headframe_status Qt6::Network)
