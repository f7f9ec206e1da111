#pragma once

namespace headframe {

class LocalMiner;

/// Stops a miner whose program is about to end, and waits the few seconds that the verdicts on its last shares may
/// take.
void stopForQuit(LocalMiner& miner);

} // namespace headframe
