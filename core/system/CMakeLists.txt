headframe_library(system PUBLIC headframe_types PRIVATE ${CMAKE_DL_LIBS})
if(WIN32)
    target_link_libraries(headframe_system PRIVATE cfgmgr32 pdh setupapi shell32 winmm)
endif()
