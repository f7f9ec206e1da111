#pragma once

#include <QCoreApplication>
#include <QTranslator>

namespace headframe::test {

/// While it lives, every translated message starts with `mark`.
class MarkingTranslator : public QTranslator {
public:
    explicit MarkingTranslator(QString mark = "¤") : m_mark(std::move(mark)) {
        QCoreApplication::installTranslator(this);
    }

    bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* source, const char* /*hint*/, int /*count*/) const override {
        return m_mark + QString::fromUtf8(source);
    }

private:
    QString m_mark;
};

} // namespace headframe::test
