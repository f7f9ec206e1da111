headframe_library(alerts
    PUBLIC headframe_status headframe_types
    PRIVATE headframe_coins headframe_pools headframe_settings headframe_storage Qt6::Network)
