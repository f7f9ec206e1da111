#pragma once

#include "core/algorithms/opencl/dag.h"
#include "core/algorithms/opencl/display_watch.h"
#include "core/algorithms/opencl/launcher.h"

namespace headframe {

/// A search kernel with the memory that it works on.
class KernelStage : public Stage {
public:
    struct Parts {
        SearchPlan plan;
        cl::Program program;
        /// One of these for an algorithm with a DAG: the DAG, or its seed to compute items from.
        std::shared_ptr<const Dag> dag;
        std::optional<cl::Buffer> seed;
        /// The most that all of the scratch memory may take.
        quint64 scratchBudgetBytes = 0;
    };

    /// Fills in the launch limits of `facts`. It launches on the side queue until `beginMining()`.
    KernelStage(const KernelAlgorithm& algorithm, const DeviceContext& context, Launcher& launcher, Parts parts,
                StageFacts facts);

    const StageFacts& facts() const override { return m_facts; }
    std::unique_ptr<Launch> launch(const Batch& batch) override;
    void beginMining() { m_mining = true; }

private:
    void allocateScratch(const DeviceContext& context);

    const KernelAlgorithm& m_algorithm;
    Launcher& m_launcher;
    Parts m_parts;
    StageFacts m_facts;
    DisplayWatch m_display;
    cl::Kernel m_kernel;
    size_t m_queueCount;
    quint32 m_workSize;
    quint32 m_mostWorkItems = ~0U;
    /// One for each queue, whose launches follow each other.
    std::vector<cl::Buffer> m_scratch;
    /// The input of the last launch, if the plan has a table for it.
    QByteArray m_tableInput;
    Launcher::JobTable m_table;
    size_t m_launches = 0;
    bool m_mining = false;
};

} // namespace headframe
