#include "editor/analysis/validators/validators.h"
#include "game/core/text.h"

#include <iterator>
#include <sstream>

namespace sf {

void findWordyHints(const Campaign& campaign, Findings& findings) {
    constexpr int mostWords = 6;
    for (const Hint& hint : campaign.settings.hints) {
        std::istringstream text(hint.text);
        const auto words = std::distance(std::istream_iterator<std::string>(text), {});
        if (words == 0 || words > mostWords) {
            const std::string fault = words == 0
                                          ? " has no text"
                                          : " has " + std::to_string(words) +
                                                " words; in the thick of play, six is the most that is read";
            findings.push_back({{.file = settingsFile,
                                 .cause = "the hint " + inQuotes(hint.id) + fault,
                                 .severity = Severity::Warning}});
        }
    }
}

} // namespace sf
