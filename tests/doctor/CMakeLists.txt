headframe_test(doctor_test PRIVATE headframe_doctor headframe_driver_fixtures)
set_property(SOURCE doctor_test.cpp PROPERTY COMPILE_DEFINITIONS
    HEADFRAME_FINDINGS_PAGE="${PROJECT_SOURCE_DIR}/docs/findings.md")
headframe_test(inspector_test PRIVATE headframe_doctor headframe_driver_fixtures)
