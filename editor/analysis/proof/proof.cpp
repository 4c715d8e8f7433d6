#include "editor/analysis/proof/proof.h"

#include "editor/analysis/analyst.h"
#include "editor/analysis/proof/diagnosis.h"
#include "editor/analysis/proof/guide.h"
#include "editor/analysis/proof/narration.h"
#include "editor/analysis/proof/survey.h"

namespace sf {
namespace proof {
namespace {

Problem gaveUp(const std::string& what, Severity severity) {
    return {.file = settingsFile,
            .cause = "the search reached its limit " + what +
                     "; fewer flags that depend on one another would help",
            .severity = severity};
}

/// The fewest actions into a state that cannot finish, or if those take too long to find, any.
std::optional<Route> wayIntoTrap(Model& model, const Backtrack& ways, bool& isShortest) {
    Goals stuck;
    for (int place = 1; place < model.placeCount(); ++place) {
        stuck.push_back({place, !ways.statesAt(place)});
    }
    const Position start = model.beginning();
    const auto startsThere = [&](int place, Formula states) {
        return place == 0 && states.holdsIn(start.bits);
    };
    Backtrack any(model, Using::NoEnding);
    if (!any.spread(stuck, startsThere)) {
        return std::nullopt;
    }
    model.budget().renew();
    const Route found = any.routeFrom(start);
    const auto lines = static_cast<int>(std::ranges::count(found, false, &Move::isSilent));
    Backtrack fewest(model, Using::NoEnding);
    const bool isShorter = fewest.spreadEvenly(stuck, startsThere, lines - 1);
    isShortest = isShorter || !model.budget().isSpent();
    model.budget().renew();
    return isShorter ? fewest.routeFrom(start) : found;
}

void reportTrap(Model& model, const GoalIndex& goals, const Route& trap, bool isShortest, Proof& proof) {
    proof.verdict = Verdict::SoftLock;
    proof.route = narrate(model, trap);
    Explorer afterwards(model, Using::NoFalls, model.beginning(), trap);
    Remark last = proof.route.back();
    const std::size_t count = proof.route.size();
    last.text = "a player can get stuck in " + std::to_string(count) + (count == 1 ? " action" : " actions") +
                (isShortest ? "" : " or fewer") + (count == 1 ? ": " : ", ending with: ") + last.text + ' ' +
                Diagnosis(afterwards, goals).whyNoEnding().text;
    proof.problems.push_back(problemOf(last, Severity::Error));
}

void judge(std::shared_ptr<const Campaign> campaign, const std::shared_ptr<Model>& model,
           const GoalIndex& goals, Proof& proof) {
    Backtrack ways(*model, Using::NoFalls);
    ways.spread(goals.winning, [](int, Formula) { return false; });
    if (model->budget().isSpent()) {
        return;
    }
    model->budget().renew();
    if (!ways.covers(model->beginning())) {
        proof.verdict = Verdict::Unfinishable;
        Explorer explorer(*model, Using::NoFalls, model->beginning());
        Remark why = Diagnosis(explorer, goals).whyNoEnding();
        why.text = "the campaign cannot be finished. " + why.text;
        proof.problems.push_back(problemOf(why, Severity::Error));
        return;
    }
    const auto guide = std::make_shared<const Guide>(model, std::move(ways), std::move(campaign));
    proof.guide = guide;
    bool isShortest = false;
    if (const auto trap = wayIntoTrap(*model, guide->ways(), isShortest)) {
        reportTrap(*model, goals, *trap, isShortest, proof);
    } else if (!model->budget().isSpent()) {
        proof.verdict = Verdict::Finishable;
        proof.route = narrate(*model, guide->route());
    }
}

/// The goals among `goals` after which the game has been, or can still be, finished.
Goals unspoilt(Model& model, Goals goals, const Guide* guide) {
    for (Goal& goal : goals) {
        if (guide != nullptr) {
            goal.states = goal.states && (model.consequenceOf(*goal.move).wins ||
                                          model.before(*goal.move, guide->ways().statesAt(goal.move->to)));
        }
    }
    return goals;
}

void findMilestones(Model& model, const GoalIndex& goals, Proof& proof) {
    const Move& begin = model.moves().front();
    const Position start = model.after(model.beginning(), begin);
    Explorer fromStart(model, Using::NoFalls, start);
    for (const auto& [quest, steps] : model.story().quests()) {
        Position last = start;
        for (const Step* step : steps) {
            if (model.hasReached(*step).holdsIn(start.bits)) {
                proof.milestones[step->id] = {model.progressAt(start), begin.end};
            }
            const auto ways = goals.reaching.find(step);
            if (ways == goals.reaching.end() || proof.milestones.contains(step->id)) {
                continue;
            }
            const Goals best = unspoilt(model, ways->second, proof.guide.get());
            Explorer fromLast(model, Using::NoFalls, last);
            const Explorer::Trail* trail = fromLast.reach(best);
            trail = trail != nullptr ? trail : fromStart.reach(best);
            trail = trail != nullptr ? trail : fromStart.reach(ways->second);
            if (trail != nullptr) {
                last = trail->position;
                // Only a walk, a use, a fight or a gate says where the hero ends up.
                const Explorer::Trail* placed = trail;
                while (placed->move != nullptr && placed->move->end == glm::vec2(0)) {
                    placed = placed->previous;
                }
                proof.milestones[step->id] = {model.progressAt(last),
                                              placed->move != nullptr ? placed->move->end : begin.end};
            }
        }
    }
}

} // namespace
} // namespace proof

Proof prove(std::shared_ptr<const Campaign> campaign, const ProofOptions& options) {
    using namespace proof;
    Proof result;
    const auto model = std::make_shared<Model>(analystOf(*campaign).asProved(campaign),
                                               Budget(options.effort, options.isCancelled));
    Budget& budget = model->budget();
    if (!budget.isSpent()) {
        budget.renew();
        addMoves(*model);
    }
    const GoalIndex goals(*model);
    if (!budget.isSpent()) {
        budget.renew();
        judge(std::move(campaign), model, goals, result);
    }
    if (result.verdict == Verdict::Unknown) {
        result.problems.push_back(
            gaveUp("before it could tell whether the campaign can be finished", Severity::Error));
        return result;
    }
    budget.renew();
    const std::string error = result.problems.empty() ? "" : result.problems.front().cause;
    std::ranges::move(survey(*model, goals, error), std::back_inserter(result.problems));
    if (budget.isSpent()) {
        result.problems.push_back(
            gaveUp("while it looked for things that no game reaches", Severity::Warning));
    }
    if (options.withMilestones) {
        budget.renew();
        findMilestones(*model, goals, result);
    }
    return result;
}

} // namespace sf
