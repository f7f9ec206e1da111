headframe_library(settings
    SOURCES json_lines.cpp paths.cpp settings_file.cpp settings_json.cpp
    PUBLIC headframe_storage headframe_types)
