headframe_library(mock_alert_services PCH test SOURCES mock_services.cpp PUBLIC headframe_alerts headframe_mock_node)

headframe_test(alert_rules_test PRIVATE headframe_alerts)
headframe_test(alert_channels_test PRIVATE headframe_mock_alert_services headframe_settings)
if(LINUX)
    headframe_test(alerts_command_test PRIVATE headframe_mock_alert_services headframe_pool_fixtures headframe_settings
        ENVIRONMENT HEADFRAME_CLI=$<TARGET_FILE:headframe-cli>)
    add_dependencies(alerts_command_test faulty_driver headframe-cli)
    set_property(SOURCE alerts_command_test.cpp PROPERTY COMPILE_DEFINITIONS
        FAULTY_DRIVER="$<TARGET_FILE:faulty_driver>" HEADFRAME_NTFY="${PROJECT_SOURCE_DIR}/build/ntfy/bin/ntfy")
endif()
if(HEADFRAME_GUI)
    headframe_test(alerts_page_test PCH ui_test PRIVATE headframe_mock_alert_services headframe_window_rig
        ENVIRONMENT DBUS_SESSION_BUS_ADDRESS=disabled:)
endif()
