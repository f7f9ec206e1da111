headframe_library(language
    PUBLIC headframe_settings
    PRIVATE headframe_storage)

# The translations are built into the programs, so no package can lack them. A cross-build uses this computer's.
find_program(HEADFRAME_LRELEASE lrelease PATHS /usr/lib/qt6/bin NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
find_program(HEADFRAME_LRELEASE NAMES lrelease-qt6 lrelease6 lrelease REQUIRED NO_CMAKE_FIND_ROOT_PATH)
find_path(HEADFRAME_QT_TRANSLATIONS qtbase_de.qm REQUIRED NO_CMAKE_FIND_ROOT_PATH
    PATHS /usr/share/qt6/translations ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS})

set(catalogues)
foreach(code de es ru zh_CN)
    set(source ${PROJECT_SOURCE_DIR}/translations/headframe_${code}.ts)
    set(ours ${CMAKE_CURRENT_BINARY_DIR}/headframe_${code}.qm)
    set(qts ${CMAKE_CURRENT_BINARY_DIR}/qtbase_${code}.qm)
    add_custom_command(OUTPUT ${ours} DEPENDS ${source}
        COMMAND ${HEADFRAME_LRELEASE} -silent -nounfinished ${source} -qm ${ours})
    configure_file(${HEADFRAME_QT_TRANSLATIONS}/qtbase_${code}.qm ${qts} COPYONLY)
    list(APPEND catalogues ${ours} ${qts})
endforeach()
qt_add_resources(headframe_language translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${catalogues})
