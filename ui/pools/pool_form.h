#pragma once

#include "core/settings/pool_presets.h"
#include "ui/app_model.h"
#include "ui/widgets/form.h"
#include "ui/widgets/panel.h"

class QCheckBox;

namespace headframe {

class PresetChooser;
struct TestedConnection;

/// Every field of one pool or node, with its presets, its errors at the fields, and a connection test.
class PoolForm : public QWidget {
    Q_OBJECT

public:
    explicit PoolForm(AppModel& model);

    /// Edits that pool of `profile` in place until the next call. With a preset, the first pool also keeps its backup.
    void load(ProfileSettings* profile, size_t row);
    /// As if the owner had chosen the coin's recommended preset, if it has one.
    void chooseRecommended();
    /// Also complains of the fields that have not been filled in yet, and moves to the first fault.
    bool validate();
    /// Forgets the test that is under way, whose answer would change the pool.
    void dropTest();
    QWidget* walletField() const { return m_user.edit; }

signals:
    void edited(const headframe::PoolSettings& before);

private:
    struct TextField {
        QString PoolSettings::* member = nullptr;
        QLineEdit* edit = nullptr;
        Field* field = nullptr;
    };

    void addFields();
    TextField addText(const QString& label, const char* name, QString PoolSettings::* member, const QString& hint);
    void takePresets();
    const PoolPreset* preset() const { return m_presets.find(m_profile.coin, m_typed); }
    /// What the fields say, with the login in the preset's form.
    PoolSettings pool() const;
    void leaveLoginForm();
    void choosePool(const QString& url);
    void changed(const QString& backupUrl = {});

    void testConnection();
    void takeTest(const TestedConnection& tested);

    void showTexts();
    void showFields();
    void showPayoutCoins();
    void showFaults();
    void showWallet(const QString& fault);

    AppModel& m_model;
    PoolPresets m_presets;
    /// For its coin and algorithm.
    ProfileSettings m_profile;
    std::vector<PoolSettings>* m_pools = nullptr;
    size_t m_row = 0;
    PoolSettings m_typed;
    /// Otherwise the login was written in a form of its own, and stays as it is typed.
    bool m_takesLoginForm = false;
    /// Then the connection test leaves it alone.
    bool m_regionWasChosen = false;
    bool m_demandsAll = false;
    /// Lets the answer to an earlier test go unheard.
    int m_lastTest = 0;

    Form* m_form;
    QList<TextField> m_texts;
    TextField m_user, m_url, m_worker, m_password, m_coinbase, m_cookie, m_proxy, m_fingerprint;
    PresetChooser* m_chooser = nullptr;
    QLabel* m_noWallet;
    QComboBox* m_payoutCoin;
    Field* m_payoutField = nullptr;
    QCheckBox* m_more;
    QComboBox* m_dialect;
    Field* m_dialectField = nullptr;
    Banner* m_presetsProblem;
    Banner* m_otherFault;
    Banner* m_testResult;
};

} // namespace headframe
