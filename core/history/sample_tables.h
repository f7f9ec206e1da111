#pragma once

#include "core/history/database.h"
#include "core/status/recorder.h"

/// The plots' samples in the database. Unlike the tiers of a `History` they do not overlap: each share is in one
/// sample. Each of these is called within a transaction.
namespace headframe::sample_tables {

void create(Database& database);
/// `tier` is the one of `History` whose steps the samples fill.
void add(Database& database, const Recording& recording, size_t tier = 0);
/// Joins samples to longer steps as they age, and drops those that no plot reaches.
void thin(Database& database, qint64 now);
History read(Database& database);

} // namespace headframe::sample_tables
