#pragma once

#include "core/settings/pool_presets.h"
#include "ui/widgets/form.h"

namespace headframe {

/// The rows of a pool's form that offer the presets: the pool, its region, and what is known of it.
class PresetChooser : public QObject {
    Q_OBJECT

public:
    /// Adds its rows to `form`, which owns it.
    explicit PresetChooser(Form* form);
    void show(const PoolPresets& presets, const ProfileSettings& profile, const PoolSettings& pool);

signals:
    /// Empty for a pool that is no preset.
    void poolChosen(const QString& url);
    void regionChosen(const QString& url);

private:
    void showFacts(const PoolPreset& preset, const ProfileSettings& profile, const PoolSettings& pool);

    Form* m_form;
    QComboBox* m_pools;
    QComboBox* m_regions;
    QLabel* m_facts;
    Field* m_poolsField;
    Field* m_factsField;
};

} // namespace headframe
