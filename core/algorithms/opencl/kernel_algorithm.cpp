#include "core/algorithms/opencl/kernel_algorithm.h"

#include "core/algorithms/opencl/kernel_searcher.h"
#include "core/algorithms/opencl/program_text.h"
#include "core/algorithms/words.h"

namespace headframe {
namespace {

std::vector<int> workSizesFor(const KernelNeeds& needs, const DeviceFacts& device) {
    // A CPU runs a group on one core, and a small group keeps a launch short.
    std::vector<int> sizes =
        device.type == DeviceType::Cpu ? std::vector{std::max(needs.teamSize, 16), 64} : needs.workSizes;
    quint64 largest = device.largestWorkGroup;
    if (needs.localBytesPerItem > 0)
        largest = std::min(largest, (std::max(device.localMemoryBytes, needs.localBytes) - needs.localBytes) /
                                        needs.localBytesPerItem);
    std::erase_if(sizes, [&](int size) { return std::cmp_greater(size, largest); });
    if (sizes.empty())
        sizes = {std::max(static_cast<int>(largest) / needs.teamSize, 1) * needs.teamSize};
    return sizes;
}

} // namespace

Tuning SearchPlan::inEffect(const Tuning& tuning) const {
    Tuning values = fixed;
    values.insert(tuning.begin(), tuning.end());
    return values;
}

quint64 KernelAlgorithm::dagBytes(const ChainPoint& point) const {
    const auto plan = dagPlan(point);
    return plan ? plan->bytes() : 0;
}

std::vector<TuningParameter> KernelAlgorithm::tuningSpace(const DeviceFacts& device) const {
    const Tuning defaults = defaultsFor(device, m_needs.defaults);
    std::vector<TuningParameter> space = ownParameters(device);
    space.push_back({kWorkSize, Text::tr("Work-items in a group"), workSizesFor(m_needs, device)});
    if (takesRegisterLimit(device) && !m_needs.registerLimits.empty())
        space.push_back(
            {kRegisterLimit, Text::tr("Registers for each work-item; 0 is no limit"), m_needs.registerLimits});
    if (m_needs.usesMultiplier && nvidiaArchitecture(device) > 0)
        space.push_back({kUseMultiplier, Text::tr("1 moves additions to the multiplier"), {1, 0}});
    if (architectureOf(device) == Architecture::Alchemist) {
        space.push_back({kLargeRegisters, Text::tr("1 gives half as many threads twice the registers"), {0, 1}});
        // A sub-group must hold all work-items that shuffle with each other.
        if (m_needs.teamSize <= 8 || defaults.contains(kSubGroupSize))
            space.push_back({kSubGroupSize, Text::tr("Work-items that share a thread and its registers"), {16, 8}});
    }
    space.push_back({kVendorPrimitives, Text::tr("1 uses the vendor's own instructions, 0 only portable OpenCL"),
                     vendorMacro(device).isEmpty() ? std::vector{0} : std::vector{1, 0}});
    space.push_back({kQueues, Text::tr("2 starts a launch while the last one ends"),
                     device.type == DeviceType::Cpu ? std::vector{1} : std::vector{2, 1}});

    for (const auto& [name, value] : defaults) {
        if (offers(space, name, value)) {
            std::vector<int>& values = std::ranges::find(space, name, &TuningParameter::name)->values;
            const auto preferred = std::ranges::find(values, value);
            std::rotate(values.begin(), preferred, preferred + 1);
        }
    }
    return space;
}

std::unique_ptr<Searcher> KernelAlgorithm::createSearcher(const SearcherSetup& setup) const {
    return makeKernelSearcher(*this, setup);
}

std::vector<quint32> KernelAlgorithm::jobWords(const std::vector<QByteArray>& inputs) const {
    return littleEndianWords(inputs.front());
}

KnownAnswer knownAnswerOf(ChainPoint point, QStringView input, quint64 nonce, QStringView hash, QStringView mix) {
    return {std::move(point),
            {parseHex(input).value(), nonce, {Hash::fromBytes(parseHex(hash).value()), parseHash(mix)}}};
}

} // namespace headframe
