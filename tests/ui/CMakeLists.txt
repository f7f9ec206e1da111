headframe_precompiled_header(ui_test HEADERS ${HEADFRAME_WIDGET_HEADERS} <QSignalSpy> <QTemporaryDir> <QTest>
    LINKS Qt6::Test Qt6::Widgets OPTIONS ${lightly_optimised})
headframe_library(window_rig PCH ui_test SOURCES cut_off.cpp made_up.cpp rig.cpp
    PUBLIC headframe_ui headframe_doctor headframe_history headframe_language Qt6::Test
    PRIVATE headframe_driver_fixtures)

headframe_test(pages_test PCH ui_test PRIVATE headframe_window_rig ENVIRONMENT DBUS_SESSION_BUS_ADDRESS=disabled:)
headframe_test(ledger_page_test PCH ui_test PRIVATE headframe_window_rig ENVIRONMENT DBUS_SESSION_BUS_ADDRESS=disabled:)
headframe_test(help_test PCH ui_test PRIVATE headframe_window_rig ENVIRONMENT DBUS_SESSION_BUS_ADDRESS=disabled:)
headframe_test(languages_test PCH ui_test PRIVATE headframe_window_rig ENVIRONMENT DBUS_SESSION_BUS_ADDRESS=disabled:)
headframe_test(editing_test PCH ui_test PRIVATE headframe_window_rig headframe_practice)
headframe_test(pool_choice_test PCH ui_test PRIVATE headframe_window_rig headframe_pool_fixtures)
headframe_test(setup_again_test PCH ui_test PRIVATE headframe_window_rig ENVIRONMENT DBUS_SESSION_BUS_ADDRESS=disabled:)
headframe_test(what_pays_test PCH ui_test PRIVATE headframe_window_rig headframe_feed_stand_in
    ENVIRONMENT DBUS_SESSION_BUS_ADDRESS=disabled:)
headframe_test(dialog_test PCH ui_test PRIVATE headframe_window_rig ENVIRONMENT DBUS_SESSION_BUS_ADDRESS=disabled:)
headframe_test(window_mining_test PCH ui_test PRIVATE headframe_window_rig headframe_practice)
headframe_test(power_panel_test PCH ui_test PRIVATE headframe_window_rig ENVIRONMENT DBUS_SESSION_BUS_ADDRESS=disabled:)
headframe_test(payouts_test PCH ui_test PRIVATE headframe_window_rig headframe_mock_node
    ENVIRONMENT DBUS_SESSION_BUS_ADDRESS=disabled:)

if(LINUX)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    headframe_test(guided_setup_test PCH ui_test PRIVATE headframe_window_rig headframe_feed_stand_in headframe_practice
        ENVIRONMENT DBUS_SESSION_BUS_ADDRESS=disabled: FAULTY_DRIVER=$<TARGET_FILE:faulty_driver>)
    add_dependencies(guided_setup_test faulty_driver)
    headframe_library(made_up_rigs PCH ui_test SOURCES rigs_made_up.cpp PUBLIC headframe_window_rig)
    headframe_test(rigs_page_test PCH ui_test PRIVATE headframe_made_up_rigs
        ENVIRONMENT DBUS_SESSION_BUS_ADDRESS=disabled: HEADFRAME_CLI=$<TARGET_FILE:headframe-cli>)
    add_dependencies(rigs_page_test headframe-cli)
    headframe_test(rigs_ssh_test PCH ui_test PRIVATE headframe_window_rig headframe_pool_fixtures headframe_sshd_fixture
        ENVIRONMENT DBUS_SESSION_BUS_ADDRESS=disabled: HEADFRAME_CLI=$<TARGET_FILE:headframe-cli>)
    add_dependencies(rigs_ssh_test headframe-cli)
    headframe_test(color_scheme_test PRIVATE headframe_color_scheme Qt6::DBus)
    headframe_test(background_test PCH ui_test PRIVATE headframe_window_rig headframe_desktop
        ENVIRONMENT DBUS_SESSION_BUS_ADDRESS=disabled:)
    # In another locale, xdotool cannot match the dash in the window's title.
    headframe_test(tray_test PCH ui_test PRIVATE headframe_window_rig headframe_private_desktop ENVIRONMENT LC_ALL=C.UTF-8)
    add_dependencies(tray_test headframe)
    headframe_test(window_durability_test PCH ui_test PRIVATE headframe_window_rig ENVIRONMENT DBUS_SESSION_BUS_ADDRESS=disabled:)
    add_dependencies(window_durability_test headframe)
    headframe_test(window_ending_test PRIVATE headframe_private_desktop headframe_service)
    add_dependencies(window_ending_test faulty_driver headframe)
    set_property(SOURCE tray_test.cpp window_ending_test.cpp window_durability_test.cpp PROPERTY COMPILE_DEFINITIONS
        HEADFRAME_PROGRAM="$<TARGET_FILE:headframe>" FAULTY_DRIVER="$<TARGET_FILE:faulty_driver>")
endif()
