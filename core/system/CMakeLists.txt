pkg_check_modules(Hwloc REQUIRED IMPORTED_TARGET hwloc>=2.5)

headframe_library(system PUBLIC headframe_types PRIVATE PkgConfig::Hwloc ${CMAKE_DL_LIBS})
if(WIN32)
    target_link_libraries(headframe_system PRIVATE cfgmgr32 pdh setupapi shell32 winmm)
endif()
