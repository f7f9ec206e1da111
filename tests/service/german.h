#pragma once

#include <QCoreApplication>
#include <QTranslator>

#include <map>

namespace headframe::test {

/// While it lives, this process has these translations, by their English source.
class German : public QTranslator {
public:
    explicit German(std::map<QString, QString> sentences) : m_sentences(std::move(sentences)) {
        QCoreApplication::installTranslator(this);
    }

    bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* source, const char* /*hint*/, int /*count*/) const override {
        const auto found = m_sentences.find(QString::fromUtf8(source));
        return found == m_sentences.end() ? QString() : found->second;
    }

private:
    const std::map<QString, QString> m_sentences;
};

} // namespace headframe::test
