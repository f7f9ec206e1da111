find_package(CURL 7.87 REQUIRED)

headframe_library(pools
    PUBLIC headframe_types
    PRIVATE headframe_coins headframe_settings headframe_storage CURL::libcurl $<$<BOOL:${WIN32}>:secur32> $<$<BOOL:${WIN32}>:crypt32>)
