headframe_program(headframe PCH ui SOURCES main.cpp
    PRIVATE headframe_coins headframe_color_scheme headframe_opencl headframe_supervision headframe_surroundings headframe_ui)
set_target_properties(headframe PROPERTIES WIN32_EXECUTABLE ON)
