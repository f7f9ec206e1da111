#include "core/pools/stratum/codec.h"

#include "core/pools/stratum/fields.h"
#include "core/types/utilities/units.h"

namespace headframe::stratum {

QString Login::fullName() const {
    return worker.isEmpty() || user.endsWith(u'.' + worker) || user.endsWith(u'/' + worker) ? user
                                                                                            : user + u'.' + worker;
}

QString Login::quote(QString poolText) const {
    // The customary `x` and its like would match all over the text.
    constexpr qsizetype shortestSecret = 3;
    if (password.size() >= shortestSecret)
        poolText.replace(password, "***");
    return printable(poolText);
}

std::optional<Request> Codec::subscribe() const {
    return Request{"mining.subscribe", {kUserAgent}};
}

Request Codec::authorize() const {
    return {"mining.authorize", {m_login.fullName(), m_login.passwordToSend()}};
}

Result<> Codec::readDifficulty(const QJsonArray& params) {
    Fields fields(params, Subject::Difficulty);
    const double value = fields.difficulty(0);
    return fields.verdict().map([&] { m_difficulty = value; });
}

} // namespace headframe::stratum
