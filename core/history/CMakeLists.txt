find_package(SQLite3 3.24 REQUIRED)
headframe_library(history PUBLIC headframe_status PRIVATE headframe_storage SQLite::SQLite3)
