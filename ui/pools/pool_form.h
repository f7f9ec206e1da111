#pragma once

#include "core/algorithms/registry.h"
#include "core/service/connection_test.h"
#include "core/settings/pool_presets.h"
#include "ui/widgets/form.h"
#include "ui/widgets/panel.h"
#include "ui/wording.h"

class QCheckBox;

namespace headframe {

/// Every field of one pool or node, with its presets, its errors at the fields, and a connection test.
class PoolForm : public QWidget {
    Q_OBJECT

public:
    explicit PoolForm(const Registry& registry);

    /// `group` gives the coin and the algorithm.
    void load(const PoolSettings& pool, const GroupSettings& group);
    const PoolSettings& pool() const { return m_pool; }
    /// Also complains of the fields that have not been filled in yet, and moves to the first fault.
    bool validate();

signals:
    void edited();

private:
    struct TextField {
        QString PoolSettings::* member = nullptr;
        QLineEdit* edit = nullptr;
        Field* field = nullptr;
    };

    TextField addText(const QString& label, const char* name, QString PoolSettings::* member, const QString& hint);
    void changed();
    void testConnection();
    void dropTest();
    void showFields();
    void showFaults();
    void showWallet(const QString& fault);
    void showPreset();
    const PoolPreset* preset() const;

    const Registry& m_registry;
    PoolPresets m_known;
    PoolSettings m_pool;
    GroupSettings m_group;
    bool m_demandsAll = false;

    Form* m_form;
    QList<TextField> m_texts;
    TextField m_user, m_url, m_worker, m_password, m_coinbase, m_cookie, m_proxy, m_fingerprint;
    QComboBox* m_presets;
    Field* m_presetsField;
    QLabel* m_presetFacts;
    Field* m_presetFactsField;
    QLabel* m_noWallet;
    QCheckBox* m_more;
    QComboBox* m_dialect;
    Field* m_dialectField;
    Banner* m_otherFault;
    ConnectionTest m_test;
    Banner* m_testResult;
};

} // namespace headframe
