headframe_library(service
    PUBLIC headframe_alerts headframe_api headframe_earnings headframe_engine headframe_status
    PRIVATE headframe_history headframe_pools headframe_supervision)
