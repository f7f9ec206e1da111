headframe_program(headframe-manuals SOURCES completion.cpp main.cpp man_page.cpp program.cpp
    PRIVATE headframe_algorithms headframe_cli headframe_coins headframe_pools headframe_storage)
set_target_properties(headframe-manuals PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# A cross build runs this through CMAKE_CROSSCOMPILING_EMULATOR.
set(folder ${PROJECT_BINARY_DIR}/manuals)
add_custom_command(OUTPUT ${folder}/headframe/man/man1/headframe.1
    COMMAND headframe-manuals ${CMAKE_CURRENT_SOURCE_DIR} ${folder} ${HEADFRAME_DATE}
    DEPENDS headframe-manuals headframe.1.in headframe-cli.1.in
    COMMENT "Writing manual pages and shell completion"
    VERBATIM)
add_custom_target(manuals ALL DEPENDS ${folder}/headframe/man/man1/headframe.1)
