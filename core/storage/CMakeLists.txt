headframe_library(storage
    SOURCES blob_cache.cpp log_file.cpp whole_file.cpp
    PUBLIC headframe_types
    PRIVATE PkgConfig::CryptoPP)
