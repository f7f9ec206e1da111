headframe_test(settings_test PRIVATE headframe_settings)
headframe_test(presets_test PRIVATE headframe_settings)
if(LINUX)
    headframe_test(leak_test PRIVATE headframe_made_up_wallets headframe_mock_alert_services headframe_pool_fixtures headframe_settings
        ENVIRONMENT HEADFRAME_CLI=$<TARGET_FILE:headframe-cli>)
    add_dependencies(leak_test headframe-cli)
    headframe_test(presets_command_test PRIVATE headframe_storage ENVIRONMENT HEADFRAME_CLI=$<TARGET_FILE:headframe-cli>)
    add_dependencies(presets_command_test headframe-cli)
endif()
