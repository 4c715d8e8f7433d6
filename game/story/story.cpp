#include "game/story/story.h"

#include "game/core/text.h"

#include <algorithm>
#include <tuple>

namespace sf {
namespace {

/// Ids break ties, so that a quest's steps always have one order.
bool comesBefore(const Step* a, const Step* b) {
    return std::tie(a->order, a->id) < std::tie(b->order, b->id);
}

} // namespace

Story::Story(const Campaign& campaign) : m_campaign(&campaign) {
    for (const auto& [id, zone] : campaign.zones) {
        for (const Step& each : zone.steps) {
            if (m_steps.emplace(each.id, &each).second && each.quest == mainQuest) {
                m_mainQuest.push_back(&each);
            }
        }
    }
    std::ranges::sort(m_mainQuest, comesBefore);
}

Progress Story::beginning() const {
    Progress progress{.zone = m_campaign->settings.start.zone};
    if (!m_mainQuest.empty()) {
        progress.quests.emplace(mainQuest, m_mainQuest.front()->id);
        progress.finished = m_mainQuest.front()->ending;
    }
    return progress;
}

bool Story::holds(const Condition& condition, const Progress& progress) const {
    return std::ranges::all_of(condition,
                               [&](const Term& term) { return isTrue(term, progress) != term.negated; });
}

bool Story::isTrue(const Term& term, const Progress& progress) const {
    switch (term.kind) {
    case TermKind::Flag:
        return progress.flags.contains(term.id);
    case TermKind::Companion:
        return progress.companions.contains(term.id);
    case TermKind::Zone:
        return progress.zone == term.id;
    case TermKind::Step: {
        const Step* target = step(term.id);
        return target != nullptr && hasReached(*target, progress);
    }
    case TermKind::Cleared:
        return progress.cleared;
    }
    return false;
}

const Rule* Story::ruleFor(const std::vector<Rule>& rules, RuleEvent event, const Progress& progress) const {
    const auto at = std::ranges::find_if(
        rules, [&](const Rule& r) { return r.event == event && holds(r.when, progress); });
    return at == rules.end() ? nullptr : &*at;
}

Outcome Story::apply(const Rule& rule, Progress& progress) const {
    Outcome outcome;
    for (const Effect& effect : rule.effects) {
        switch (effect.kind) {
        case EffectKind::Set:
            progress.flags.insert(effect.value);
            break;
        case EffectKind::Clear:
            progress.flags.erase(effect.value);
            break;
        case EffectKind::Step:
            if (const Step* next = step(effect.value); next != nullptr && !hasReached(*next, progress)) {
                progress.quests[next->quest] = next->id;
                progress.finished = progress.finished || next->ending;
                outcome.reached.push_back(next);
            }
            break;
        case EffectKind::Recruit:
            if (progress.companions.insert(effect.value).second) {
                outcome.recruited.push_back(effect.value);
            }
            break;
        case EffectKind::Say:
            outcome.said.push_back(
                fillIn(effect.value, {{"zone", zoneName(progress)}, {"objective", objective(progress)}}));
            break;
        }
    }
    return outcome;
}

std::string Story::objective(const Progress& progress) const {
    if (const Zone* zone = m_campaign->zone(progress.zone)) {
        for (const Objective& local : zone->objectives) {
            if (holds(local.when, progress)) {
                return fillIn(local.text, {{"zone", zone->title()}});
            }
        }
    }
    const Step* current = currentStep(std::string(mainQuest), progress);
    return current != nullptr ? textOf(*current, progress) : std::string();
}

std::string Story::textOf(const Step& step, const Progress& progress) const {
    return fillIn(step.text, {{"zone", zoneName(progress)}});
}

std::string Story::chapter(const Progress& progress) const {
    const auto last = std::find_if(m_mainQuest.rbegin(), m_mainQuest.rend(), [&](const Step* each) {
        return !each->chapter.empty() && hasReached(*each, progress);
    });
    return last == m_mainQuest.rend() ? std::string() : (*last)->chapter;
}

const SkillStyle& Story::styleOf(const Skill& skill, const Progress& progress) const {
    const auto at =
        std::ranges::find_if(skill.restyles, [&](const Restyle& r) { return holds(r.when, progress); });
    return at == skill.restyles.end() ? skill.style : at->style;
}

const Step* Story::step(std::string_view id) const {
    const auto at = m_steps.find(id);
    return at == m_steps.end() ? nullptr : at->second;
}

bool Story::hasReached(const Step& target, const Progress& progress) const {
    const Step* current = currentStep(target.quest, progress);
    return current != nullptr && !comesBefore(current, &target);
}

const Step* Story::currentStep(const std::string& quest, const Progress& progress) const {
    const auto at = progress.quests.find(quest);
    return at == progress.quests.end() ? nullptr : step(at->second);
}

std::string Story::zoneName(const Progress& progress) const {
    const Zone* zone = m_campaign->zone(progress.zone);
    return zone != nullptr ? zone->title() : progress.zone;
}

} // namespace sf
