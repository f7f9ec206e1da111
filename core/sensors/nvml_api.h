#pragma once

// Declared from the NVML API Reference Guide, so that building needs nothing of NVIDIA's.

#include "core/system/vendor_libraries.h"

#include <QLibrary>

namespace headframe::nvml {

using Device = struct NvmlDevice*;

enum Status { Success = 0, NotSupported = 3, NotFound = 6, FunctionNotFound = 13 };

/// NVML counts its users, so each of these may start and end it.
class Api {
public:
    explicit Api(const QString& library) {
        for (const QString& name : library.isEmpty() ? nvmlLibraries() : QStringList{library}) {
            m_library.setFileName(name);
            if (m_library.load()) {
                m_status = call("nvmlInit_v2");
                break;
            }
        }
    }
    ~Api() {
        if (m_status == Success)
            call("nvmlShutdown");
    }
    Q_DISABLE_COPY_MOVE(Api)

    int status() const { return m_status; }

    template <class... Arguments>
    int call(const char* name, Arguments... arguments) {
        const auto function = reinterpret_cast<int (*)(Arguments...)>(m_library.resolve(name));
        return function ? function(arguments...) : FunctionNotFound;
    }

private:
    QLibrary m_library;
    int m_status = FunctionNotFound;
};

} // namespace headframe::nvml
