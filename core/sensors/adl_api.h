#pragma once

// Declared from AMD's ADL SDK (adl_structures.h and its reference pages), so that building needs nothing of AMD's.

#include <QLibrary>

#include <array>
#include <cstdlib>
#include <vector>

namespace headframe::adl {

struct AdapterInfo {
    using Text = std::array<char, 256>;

    int size = sizeof(AdapterInfo);
    int index;
    Text uniqueId;
    int bus;
    int device;
    int function;
    int vendor;
    std::array<Text, 2> names;
    int present;
    int exists;
    std::array<Text, 3> driverPaths;
    int displayIndex;

    /// A PCI address without its domain, which ADL does not tell.
    QString pciSuffix() const { return QString::asprintf(":%02x:%02x.%x", bus, device, function); }
};
static_assert(sizeof(AdapterInfo) == 1572);

/// One context of AMD's display library. What the library allocates is released with `std::free`.
class Api {
public:
    explicit Api(const QString& library) : m_library(library) {
        // All GPUs, and not only those with a display.
        constexpr int onlyConnected = 0;
        void* (*allocate)(int) = [](int bytes) { return std::malloc(size_t(bytes)); };
        if (library.isEmpty() || !call("ADL2_Main_Control_Create", allocate, onlyConnected, &m_context))
            m_context = nullptr;
    }
    ~Api() {
        if (m_context)
            call("ADL2_Main_Control_Destroy", m_context);
    }
    Q_DISABLE_COPY_MOVE(Api)

    template <class... Arguments>
    bool ask(const char* name, Arguments... arguments) {
        return m_context && call(name, m_context, arguments...);
    }

    /// A GPU is listed once for each output, and a removed one stays listed.
    std::vector<AdapterInfo> adapters() {
        int count = 0;
        if (!ask("ADL2_Adapter_NumberOfAdapters_Get", &count) || count <= 0)
            return {};
        std::vector all(size_t(count), AdapterInfo{});
        if (!ask("ADL2_Adapter_AdapterInfo_Get", all.data(), count * int(sizeof(AdapterInfo))))
            all.clear();
        return all;
    }

private:
    /// Errors are negative, and warnings positive.
    template <class... Arguments>
    bool call(const char* name, Arguments... arguments) {
        const auto function = reinterpret_cast<int (*)(Arguments...)>(m_library.resolve(name));
        return function && function(arguments...) >= 0;
    }

    QLibrary m_library;
    void* m_context = nullptr;
};

} // namespace headframe::adl
