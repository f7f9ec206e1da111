#include "core/algorithms/opencl/kernel_stage.h"

namespace headframe {

KernelStage::KernelStage(const KernelAlgorithm& algorithm, const DeviceContext& context, Launcher& launcher,
                         Parts parts, StageFacts facts)
    : m_algorithm(algorithm), m_launcher(launcher), m_parts(std::move(parts)), m_facts(std::move(facts)),
      m_display(context.facts()), m_kernel(m_parts.program, "search"), m_queueCount(m_facts.tuning.at(kQueues)),
      m_workSize(m_parts.plan.inEffect(m_facts.tuning).at(kWorkSize)) {
    m_facts.versions = m_parts.plan.versions;
    m_facts.cancellable = m_display.allowsLongLaunches();
    m_facts.countStep = m_workSize;
    m_facts.smallestFullCount = m_workSize * context.facts().computeUnits;
    m_facts.hasScratch = m_parts.plan.scratchBytes > 0;
    if (m_facts.hasScratch)
        allocateScratch(context);
    m_facts.largestCount = (1U << 30) / m_facts.countStep * m_facts.countStep;

    cl_uint argument = Launcher::kOwnArguments + (m_parts.plan.jobTable ? 1 : 0);
    if (m_parts.seed)
        m_kernel.setArg(argument, *m_parts.seed);
    if (m_parts.dag) {
        for (const cl::Buffer& part : m_parts.dag->parts())
            m_kernel.setArg(argument++, part);
    }
}

void KernelStage::allocateScratch(const DeviceContext& context) {
    const quint64 groupBytes = quint64{m_parts.plan.scratchBytes} * m_workSize;
    const quint64 affordable = std::min(m_parts.scratchBudgetBytes / m_queueCount, context.facts().largestBufferBytes);
    const quint64 wanted = std::max(m_parts.plan.noncesPerUnit / m_workSize, 1U) * context.facts().computeUnits;
    const quint64 groups = std::clamp<quint64>(affordable / groupBytes, 1, wanted);
    m_facts.countStep = m_mostWorkItems = groups * m_workSize;
    m_facts.smallestFullCount = std::min(m_facts.smallestFullCount, m_mostWorkItems);
    while (m_scratch.size() < m_queueCount)
        m_scratch.emplace_back(context.context(), CL_MEM_READ_WRITE | CL_MEM_HOST_NO_ACCESS, groups * groupBytes);
}

std::unique_ptr<Launch> KernelStage::launch(const Batch& batch) {
    Q_ASSERT(batch.count > 0 && batch.count <= m_facts.largestCount && batch.inputs.size() <= m_facts.versions);
    m_facts.cancellable = m_display.allowsLongLaunches();
    if (m_parts.plan.jobTable && batch.inputs.front() != m_tableInput) {
        m_tableInput = batch.inputs.front();
        m_table = std::make_shared<const std::vector<quint32>>(m_parts.plan.jobTable(m_tableInput));
    }
    const quint32 nonces = batch.firstNonce % m_parts.plan.nonceGroup + batch.count;
    return withDeviceFailures([&] {
        const size_t turn = m_launches++ % m_queueCount;
        if (!m_scratch.empty())
            m_kernel.setArg(Launcher::kOwnArguments, m_scratch[turn]);
        return m_launcher.launch({m_mining ? m_launcher.miningQueue(turn) : m_launcher.sideQueue(), m_kernel,
                                  m_workSize, std::min(nonces, m_mostWorkItems), batch,
                                  m_algorithm.jobWords(batch.inputs), m_algorithm.traits().layout.hasMix, m_table});
    });
}

} // namespace headframe
