#pragma once

#include "core/algorithms/registry.h"
#include "core/algorithms/searcher.h"

namespace headframe::test {

/// Shared by all tests of a build, so that light caches and programs are made once.
QString cacheFolder();

/// Every algorithm under its own name, with DAGs of 5 to 40 KiB.
Registry reducedRegistry();

/// The first device that the test's environment offers.
DeviceFacts firstDevice();

/// Oclgrind reports races and accesses out of bounds only in its log. For the `cleanup` of each test that runs on it.
void verifyOclgrindLog();

struct Vector {
    QString id;
    QString algorithm;
    ChainPoint point;
    Candidate candidate;
};

/// The published vectors of every algorithm. Empty without the public data.
std::vector<Vector> publicVectors();

} // namespace headframe::test

Q_DECLARE_METATYPE(headframe::test::Vector)
