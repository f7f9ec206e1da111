#pragma once

// Where the GPU makers' drivers install their libraries. On Windows these are whole paths in folders that only
// administrators can write to, because a bare name would also be looked for in Downloads or the working folder.

#include <QStringList>

namespace headframe {

/// NVIDIA's management library, in the order to try.
QStringList nvmlLibraries();
/// AMD's display library, or empty where the system has none.
QString adlLibrary();

} // namespace headframe
