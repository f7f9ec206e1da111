headframe_library(engine
    PUBLIC headframe_algorithms headframe_controls headframe_doctor headframe_practice headframe_rules headframe_sensors
        headframe_settings headframe_status
    PRIVATE headframe_coins headframe_supervision)
