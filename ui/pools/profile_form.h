#pragma once

#include "core/algorithms/registry.h"
#include "ui/widgets/form.h"

class QCheckBox;

namespace headframe {

/// What a profile mines: its name, coin and algorithm, the figures for estimated earnings, and whether it only
/// practises.
class ProfileForm : public Form {
    Q_OBJECT

public:
    explicit ProfileForm(const Registry& registry);

    /// Edits `profile` in place until the next call.
    void load(ProfileSettings* profile, bool showsName);
    void setNameError(const QString& text) { m_nameField->setError(text); }

signals:
    void edited();

private:
    /// One of the numbers that estimated earnings need.
    struct Figure {
        std::optional<double> ProfileSettings::* value;
        NumberEdit* edit;
        Field* field;
    };

    NumberEdit* addFigure(std::optional<double> ProfileSettings::* value, Range range, const QString& label,
                          const QString& name, const QString& hint = {});
    void showCoin();
    void changed();

    const Registry& m_registry;
    ProfileSettings* m_profile = nullptr;
    QLineEdit* m_name;
    Field* m_nameField;
    QComboBox* m_coin;
    Field* m_coinField;
    QComboBox* m_algorithm;
    Field* m_algorithmField;
    std::vector<Figure> m_figures;
    QCheckBox* m_practice;
};

} // namespace headframe
