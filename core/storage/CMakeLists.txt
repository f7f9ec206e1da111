headframe_library(storage
    PUBLIC headframe_types
    PRIVATE headframe_coins PkgConfig::CryptoPP)
