headframe_program(headframe-power SOURCES main_${system}.cpp PRIVATE headframe_supervision headframe_power_helper)
