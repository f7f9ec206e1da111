headframe_library(api
    SOURCES
        cgminer_api.cpp
        cgminer_reports.cpp
        http_api.cpp
        metrics.cpp
        monitor.cpp
        monitoring_plan.cpp
        report.cpp
        request_server.cpp
        snapshot_json.cpp
    PUBLIC headframe_engine Qt6::Network)
