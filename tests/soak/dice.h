#pragma once

#include <QRandomGenerator>

namespace headframe::soak {

/// The choices that a seed decides. The threads' timing is not among them.
class Dice {
public:
    explicit Dice(quint32 seed) : m_generator(seed) {}

    size_t below(size_t bound) { return m_generator.bounded(static_cast<quint32>(bound)); }
    double between(double lowest, double highest) { return lowest + m_generator.bounded(highest - lowest); }
    bool oneIn(size_t times) { return below(times) == 0; }
    auto& among(auto& choices) { return choices[below(std::size(choices))]; }

private:
    QRandomGenerator m_generator;
};

} // namespace headframe::soak
