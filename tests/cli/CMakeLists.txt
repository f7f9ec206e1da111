headframe_test(cli_test PRIVATE headframe_pool_fixtures headframe_settings ENVIRONMENT HEADFRAME_CLI=$<TARGET_FILE:headframe-cli>)
add_dependencies(cli_test headframe-cli)
if(LINUX)
    headframe_test(gpu_claim_test PRIVATE headframe_driver_fixtures headframe_opencl headframe_system
        ENVIRONMENT HEADFRAME_CLI=$<TARGET_FILE:headframe-cli> FAULTY_DRIVER=$<TARGET_FILE:faulty_driver>)
    add_dependencies(gpu_claim_test faulty_driver headframe-cli)
    headframe_test(process_test PRIVATE headframe_pool_fixtures headframe_settings
        ENVIRONMENT HEADFRAME_CLI=$<TARGET_FILE:headframe-cli>)
    add_dependencies(process_test headframe-cli)
endif()
