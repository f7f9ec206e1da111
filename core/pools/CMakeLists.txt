find_package(CURL 7.87 REQUIRED)

string(TOLOWER ${CMAKE_SYSTEM_NAME} system)

headframe_library(pools
    SOURCES
        endpoint.cpp failover.cpp monero_work.cpp pool_group.cpp source_factory.cpp work_source.h
        stratum/bitcoin_work.cpp stratum/codec.cpp stratum/dialects.cpp stratum/ergo_codec.cpp
        stratum/ethash_codecs.cpp stratum/fields.cpp stratum/kawpow_codec.cpp stratum/live_jobs.cpp stratum/message.cpp
        stratum/monero_codec.cpp stratum/prefix_codec.cpp stratum/session.cpp stratum/stratum_source.cpp stratum/v1_codec.cpp
        transport/curl_loop.cpp transport/http_client.cpp transport/line_socket.cpp transport/transfer.cpp
        transport/peer_certificate_${system}.cpp
    PUBLIC headframe_types
    PRIVATE headframe_storage CURL::libcurl $<$<BOOL:${WIN32}>:secur32> $<$<BOOL:${WIN32}>:crypt32>)

add_subdirectory(nodes)
