// Linked into every test. Tests that run side by side pose the same GPUs, and must not claim them from each other. The
// programs that one test starts inherit its scope, and so do claim against each other.

#include <QByteArray>
#include <QRandomGenerator>

namespace {

[[maybe_unused]] const bool isSet =
    qputenv("HEADFRAME_GPU_SCOPE", QByteArray::number(QRandomGenerator::system()->generate64()));

} // namespace
