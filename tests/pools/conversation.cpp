#include "tests/pools/conversation.h"

#include <QJsonDocument>

#include <algorithm>

namespace headframe::test {

using stratum::Session;

QString withHashes(QString text) {
    for (const QChar digit : QStringView(u"123456789"))
        text.replace(QString(u'$') + digit, QString(64, digit));
    return text;
}

Conversation::Conversation(const QString& algorithm, const QString& dialect, const stratum::Login& login,
                           const PoolTimings& timings)
    : session({.dialect = stratum::dialectsToTry(traitsOf(algorithm), dialect, {})->front(),
               .algorithm = traitsOf(algorithm),
               .login = login,
               .timings = timings}) {
    QObject::connect(&session, &Session::lineReady,
                     [this](const QByteArray& line) { sent.push_back(QJsonDocument::fromJson(line).object()); });
    QObject::connect(&session, &Session::jobChanged, [this](const JobPtr& next) { job = next; });
    QObject::connect(&session, &Session::ended, [this](const stratum::Ending& how) { ending = how; });
    QObject::connect(&session, &Session::logged, [this](LogLevel, const QString& text) { log += text + u'\n'; });
    QObject::connect(&session, &Session::shareAnswered,
                     [this](const Share& share, Verdict verdict, const QString& reason) {
                         answers.push_back({share, 0, verdict, reason});
                     });
    session.begin();
}

void Conversation::hear(const QString& line) {
    session.receive(json(withHashes(line)));
}

void Conversation::notify(const QString& method, const QString& params) {
    hear("{'id':null,'method':'" + method + "','params':" + params + '}');
}

void Conversation::answer(const QString& method, const QString& members) {
    hear("{'id':" + QString::number(last(method)["id"].toInt()) + ',' + members + '}');
}

void Conversation::logIn(const QString& greeting) {
    if (last("eth_submitLogin").isEmpty()) {
        answer("mining.subscribe", "'result':" + greeting);
        answer("mining.authorize");
    } else {
        answer("eth_submitLogin");
    }
}

QJsonObject Conversation::last(const QString& method) const {
    const auto found =
        std::find_if(sent.rbegin(), sent.rend(), [&](const QJsonObject& each) { return each["method"] == method; });
    return found == sent.rend() ? QJsonObject() : *found;
}

} // namespace headframe::test
