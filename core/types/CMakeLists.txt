find_package(Boost REQUIRED)

headframe_library(types
    PRIVATE Boost::headers)
