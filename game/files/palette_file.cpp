#include "game/files/palette_file.h"

#include "game/core/text.h"
#include "game/files/disk.h"

#include <QRegularExpression>

namespace sf {

Result<Palette> parsePalette(const SourceText& source) {
    static const QRegularExpression entry(R"(^(\d+)\s+(\d+)\s+(\d+)(?:\s+(.*))?$)");
    static const QRegularExpression remark(R"(^($|#|Name:|Columns:|Channels:))");
    const std::string_view text = source.text();
    std::vector<Rgb> colors;
    bool begun = false;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find_first_of("\r\n", start), text.size());
        const QString line = qstr(text.substr(start, end - start)).trimmed();
        const auto refuse = [&](const std::string& cause) { return failure(source.problemAt(start, cause)); };
        if (remark.match(line).hasMatch()) {
            continue;
        }
        if (!std::exchange(begun, true)) {
            if (line.compare("GIMP Palette", Qt::CaseInsensitive) != 0) {
                return refuse("not a GIMP palette: the first line must be \"GIMP Palette\"");
            }
            continue;
        }
        const QRegularExpressionMatch match = entry.match(line);
        const auto channel = [&](int group) { return match.captured(group).toDouble(); };
        if (!match.hasMatch() || std::max({channel(1), channel(2), channel(3)}) > 255) {
            return refuse("expected red, green and blue from 0 to 255, not " + inQuotes(line.toStdString()));
        }
        if (colors.empty() && !match.captured(4).endsWith("transparent", Qt::CaseInsensitive)) {
            return refuse(
                "the first entry of a campaign's palette is not drawn, and must be named \"transparent\"");
        }
        if (colors.size() == Palette::capacity) {
            return refuse("there are more colours than the limit of " + std::to_string(Palette::capacity));
        }
        const auto byte = [&](int group) { return static_cast<std::uint8_t>(channel(group)); };
        colors.push_back({byte(1), byte(2), byte(3)});
    }
    if (colors.size() < 2) {
        return failure(source.problemAt(text.size(), "the palette has no colour to draw with"));
    }
    return Palette(std::move(colors));
}

} // namespace sf
