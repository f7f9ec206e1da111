headframe_test(language_test PRIVATE headframe_language
    ENVIRONMENT HEADFRAME_TRANSLATIONS=${PROJECT_SOURCE_DIR}/translations HEADFRAME_CLI=$<TARGET_FILE:headframe-cli>)
add_dependencies(language_test headframe-cli)
if(LINUX)
    add_test(NAME catalogues_match_the_sources COMMAND ${PROJECT_SOURCE_DIR}/translations/update --check)
    set_tests_properties(catalogues_match_the_sources PROPERTIES TIMEOUT 300)
endif()
