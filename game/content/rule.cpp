#include "game/content/rule.h"

#include "game/core/ids.h"

namespace sf {
namespace {

constexpr auto termPrefixes =
    std::to_array<std::string_view>({"flag:", "companion:", "zone:", "step:", "cleared", "now:"});

} // namespace

std::optional<Term> parseTerm(std::string_view text) {
    const bool negated = text.starts_with('!');
    text.remove_prefix(negated ? 1 : 0);
    for (std::size_t i = 0; i < termPrefixes.size(); ++i) {
        if (text.starts_with(termPrefixes[i])) {
            const auto kind = static_cast<TermKind>(i);
            const std::string_view id = text.substr(termPrefixes[i].size());
            if (kind == TermKind::Cleared ? id.empty() : isValidId(id)) {
                return Term{kind, std::string(id), negated};
            }
        }
    }
    return std::nullopt;
}

std::string toText(const Term& term) {
    std::string text(term.negated ? 1 : 0, '!');
    return text.append(termPrefixes[static_cast<std::size_t>(term.kind)]).append(term.id);
}

} // namespace sf
