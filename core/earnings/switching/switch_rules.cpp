#include "core/earnings/switching/switch_rules.h"

#include "core/earnings/estimates.h"
#include "core/types/utilities/units.h"

namespace headframe {
namespace {

using namespace std::chrono_literals;
using Kind = Decision::Kind;

/// Any loss pauses, but only this much income for each unit of electricity resumes.
constexpr double kResumingRatio = 1.05;
/// Within this part of break-even, prices alone do not undo a pause or a resumption for `kSettlingTime`.
constexpr double kNearBreakEven = 0.25;
constexpr Seconds kSettlingTime = 1h;
/// A lead that nobody has seen for this long, as while mining was stopped, begins anew.
constexpr Seconds kLongestUnseenLead = 30min;
/// A rebuild must pay for itself within the shortest run, or within this if that is shorter.
constexpr Seconds kShortestPayback = 1h;

/// Either way, so that a clock which is set back prolongs nothing for long.
bool isWithin(Seconds span, const QDateTime& then, const QDateTime& now) {
    return then.isValid() && abs(now - then) < span;
}

QString quoted(const QString& profile) {
    return u'"' + printable(profile, 40) + u'"';
}

class Judge {
public:
    Judge(Course& course, const Outlook& outlook, const SwitchingSettings& settings)
        : m_course(course), m_outlook(outlook), m_present(outlook.present), m_settings(settings) {}

    Decision decide() {
        if (!m_outlook.currency.isKnown()) {
            m_course = {.profile = m_course.profile, .switchedAt = m_course.switchedAt};
            return {Kind::Keep, Text::tr("It neither switches nor pauses until you say which currency \"%1\" means.")
                                    .arg(printable(m_outlook.currency.symbol, 8))};
        }
        if (m_course.paused && !m_outlook.electricityPrice) {
            setPaused(false);
            return {Kind::Resume, Text::tr("It mines again, since electricity has no price for this hour.")};
        }
        if (!m_present.income) {
            m_course.leads.clear();
            const Text kept = m_course.paused ? Text::tr("It keeps to the last good decision, and stays paused. %1")
                                              : Text::tr("It keeps to the last good decision, and mines on. %1");
            return {Kind::Keep, kept.arg(m_present.doubt)};
        }
        const Decision choice = m_settings.switchToBest ? choose() : Decision();
        if (choice.kind == Kind::Switch || !m_settings.pauseAtLoss)
            return choice;
        const Decision loss = weighLoss();
        const Kind kind = loss.kind == Kind::Stay ? choice.kind : loss.kind;
        const bool saysEnough = loss.kind == Kind::Stay && choice.kind == Kind::Wait;
        const bool isPauseOnly = loss.kind != Kind::Stay && choice.kind != Kind::Wait;
        const Text both = Text::sentences({loss.reason, choice.reason});
        return {kind, saysEnough ? choice.reason : isPauseOnly ? loss.reason : both, choice.better};
    }

private:
    Text money(double amount) const { return formatMoney(amount, m_outlook.currency); }

    std::optional<double> electricity(const Prospect& prospect) const {
        if (!prospect.watts || !m_outlook.electricityPrice)
            return std::nullopt;
        return kilowattHoursPerDay(*prospect.watts) * *m_outlook.electricityPrice;
    }

    /// What `other` would add a day. Electricity counts where it is known for both.
    double gain(const Prospect& other) const {
        const Seconds payback = std::max<Seconds>(m_settings.shortestRunMinutes * 1min, kShortestPayback);
        const double income = *other.income * (1 - other.rebuildTime / payback);
        const auto cost = electricity(other);
        const auto presentCost = electricity(m_present);
        return income - *m_present.income - (cost && presentCost ? *cost - *presentCost : 0);
    }

    bool isBetter(const Prospect& other) const {
        if (!other.income || gain(other) <= *m_present.income * m_settings.marginPercent / 100)
            return false;
        // There is no point in a switch that a pause would follow.
        const auto cost = electricity(other);
        return !m_settings.pauseAtLoss || (cost ? *other.income >= *cost * kResumingRatio : !m_course.paused);
    }

    Lead leadOf(const Prospect& other) const {
        const auto known = std::ranges::find(m_course.leads, other.profile, &Lead::profile);
        if (known != m_course.leads.end() && isWithin(kLongestUnseenLead, known->seenAt, m_outlook.now))
            return {other.profile, known->since, known->firstPricedAt, m_outlook.now};
        return {other.profile, m_outlook.now, other.pricedAt, m_outlook.now};
    }

    bool hasLasted(const Lead& lead, const Prospect& other) const {
        // One answer of a feed is one sighting, however long it is kept.
        const bool isConfirmed = !other.pricedAt.isValid() || other.pricedAt != lead.firstPricedAt;
        return m_settings.leadMinutes == 0 ||
               (isConfirmed && !isWithin(m_settings.leadMinutes * 1min, lead.since, m_outlook.now));
    }

    Decision choose() {
        std::vector<Lead> leads;
        const Prospect* best = nullptr;
        const Prospect* bestLasting = nullptr;
        for (const Prospect& other : m_outlook.others) {
            if (!isBetter(other))
                continue;
            leads.push_back(leadOf(other));
            if (!best || gain(other) > gain(*best))
                best = &other;
            if (hasLasted(leads.back(), other) && (!bestLasting || gain(other) > gain(*bestLasting)))
                bestLasting = &other;
        }
        m_course.leads = std::move(leads);
        if (!best)
            return {Kind::Stay, whyStay()};

        const bool mustRunOn =
            !m_course.paused && isWithin(m_settings.shortestRunMinutes * 1min, m_course.switchedAt, m_outlook.now);
        if (mustRunOn || !bestLasting) {
            const Text wait = mustRunOn
                                  ? Text::tr("%1 would bring %2 a day more, but the shortest run on %3 is not over.")
                                  : Text::tr("%1 would bring %2 a day more than %3, and is switched to if that lasts.");
            return {Kind::Wait, wait.arg(quoted(best->profile), money(gain(*best)), quoted(m_present.profile)),
                    best->profile};
        }
        m_course = {.profile = bestLasting->profile, .switchedAt = m_outlook.now};
        return {Kind::Switch,
                Text::tr("It switched from %1 to %2, which brings %3 a day more after a rebuild of %4 s.")
                    .arg(quoted(m_present.profile), quoted(bestLasting->profile), money(gain(*bestLasting)),
                         QString::number(qRound(bestLasting->rebuildTime.count()))),
                bestLasting->profile};
    }

    Text whyStay() const {
        if (std::ranges::none_of(m_outlook.others, [](const Prospect& other) { return other.income.has_value(); }))
            return Text::tr("It stays on %1, since no other profile is usable, measured and reliably priced.")
                .arg(quoted(m_present.profile));
        return Text::tr("It stays on %1, since no other profile pays %2% more.")
            .arg(quoted(m_present.profile), formatNumber(m_settings.marginPercent));
    }

    Decision weighLoss() {
        const auto cost = electricity(m_present);
        if (!m_outlook.electricityPrice)
            return {Kind::Stay, Text::tr("It cannot pause at a loss without an electricity price.")};
        if (!cost) {
            const Text why = Text::tr("It cannot tell a loss, since its watts are not known.");
            return {m_course.paused ? Kind::Keep : Kind::Stay, why};
        }
        const double income = *m_present.income;
        const bool loses = income < *cost * (m_course.paused ? kResumingRatio : 1);
        const bool isSettling = std::abs(income - *cost) < *cost * kNearBreakEven &&
                                m_course.toggledAtPrice == m_outlook.electricityPrice &&
                                isWithin(kSettlingTime, m_course.toggledAt, m_outlook.now);
        const auto say = [&](const Text& text) {
            return text.arg(quoted(m_present.profile), money(income), money(*cost));
        };
        const bool toggles = loses != m_course.paused && !isSettling;
        if (toggles)
            setPaused(loses);
        if (m_course.paused && income < *cost)
            return {
                toggles ? Kind::Pause : Kind::StayPaused,
                say(Text::tr("It is paused at a loss: %1 would earn %2 a day, and its electricity would cost %3."))};
        if (m_course.paused)
            return {
                Kind::StayPaused,
                say(Text::tr("It stays paused so near to break-even: %1 would earn %2 a day for %3 of electricity."))};
        if (toggles)
            return {Kind::Resume, say(Text::tr("It mines again, since %1 earns %2 a day for %3 of electricity."))};
        return {Kind::Stay, say(Text::tr("%1 earns %2 a day for %3 of electricity."))};
    }

    void setPaused(bool paused) {
        m_course.paused = paused;
        m_course.toggledAt = m_outlook.now;
        m_course.toggledAtPrice = m_outlook.electricityPrice;
    }

    Course& m_course;
    const Outlook& m_outlook;
    const Prospect& m_present;
    const SwitchingSettings& m_settings;
};

} // namespace

Decision decide(Course& course, const Outlook& outlook, const SwitchingSettings& settings) {
    return Judge(course, outlook, settings).decide();
}

} // namespace headframe
