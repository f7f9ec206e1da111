#include "tests/pools/conversation.h"

#include "tests/pools/sample_traits.h"

#include <QJsonDocument>

#include <algorithm>

namespace headframe::test {

using stratum::Session;

const stratum::Dialect& dialectNamed(const QString& name) {
    return *std::ranges::find(stratum::allDialects(), name, &stratum::Dialect::name);
}

QString withHashes(QString text) {
    for (const QChar digit : QStringView(u"123456789"))
        text.replace(QString(u'$') + digit, QString(64, digit));
    return text;
}

Conversation::Conversation(const QString& algorithm, const QString& dialect, const stratum::Login& login,
                           const PoolTimings& timings)
    : Conversation(stratum::SessionSetup{stratum::dialectsToTry(traitsOf(algorithm), dialect, {})->front(),
                                         traitsOf(algorithm), login, timings}) {}

Conversation::Conversation(const stratum::Dialect& dialect, const stratum::Login& login, const PoolTimings& timings)
    : Conversation(stratum::SessionSetup{dialect, sampleTraits(dialect.name), login, timings}) {}

Conversation::Conversation(stratum::SessionSetup setup) : session(std::move(setup)) {
    QObject::connect(&session, &Session::lineReady,
                     [this](const QByteArray& line) { sent.push_back(QJsonDocument::fromJson(line).object()); });
    QObject::connect(&session, &Session::jobChanged, [this](const JobPtr& next) { job = next; });
    QObject::connect(&session, &Session::ended, [this](const stratum::Ending& how) { ending = how; });
    QObject::connect(&session, &Session::logged, [this](LogLevel, const Text& text) { log += text.english() + u'\n'; });
    QObject::connect(&session, &Session::shareAnswered,
                     [this](const Share& share, Verdict verdict, const Text& reason) {
                         answers.push_back({share, 0, verdict, reason.english()});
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

QMap<QString, QJsonValue> Conversation::replay(const QJsonObject& transcript) {
    QMap<QString, QJsonValue> recorded;
    for (const QJsonValue entry : transcript["messages"].toArray()) {
        if (entry["from"] == "miner")
            recorded[entry["json"]["method"].toString()] = entry["json"]["params"];
        else if (!recorded.contains("submit") && !recorded.contains("mining.submit"))
            session.receive(QJsonDocument(entry["json"].toObject()).toJson(QJsonDocument::Compact));
    }
    return recorded;
}

QJsonObject Conversation::last(const QString& method) const {
    const auto found =
        std::find_if(sent.rbegin(), sent.rend(), [&](const QJsonObject& each) { return each["method"] == method; });
    return found == sent.rend() ? QJsonObject() : *found;
}

} // namespace headframe::test
