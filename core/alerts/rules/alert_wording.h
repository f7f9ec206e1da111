#pragma once

#include "core/alerts/rules/sign_reader.h"

namespace headframe {

/// Puts signs into words. Signs that are told together have one cause, and there is at least one.
class AlertWording {
public:
    /// `isRelapse`: the owner has heard of it before, and will wait longer for the next word.
    static Alert trouble(const std::vector<Sign>& signs, bool isRelapse, const Settings& settings,
                         const QDateTime& time);
    static Alert recovery(const std::vector<Sign>& signs, const QDateTime& time);
    static Alert blocks(int count, const QStringList& profiles, const QDateTime& time);

private:
    struct Words {
        Text trouble;
        Text remedy;
        Text recovery;
    };
    static Words wordsFor(const std::vector<Sign>& signs);
};

} // namespace headframe
