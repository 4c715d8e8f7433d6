#include "game/core/text.h"
#include "game/files/disk.h"
#include "game/files/palette_formats.h"

#include <QRegularExpression>

namespace sf::palettes {
namespace {

struct Line {
    QString text;
    std::size_t offset = 0;
};

/// Far more than any palette has, remarks and all. A line takes forty times its room in the file.
constexpr std::size_t mostLines = 100'000;

/// Trimmed, and without the blank ones.
Result<std::vector<Line>> linesOf(const SourceText& source) {
    const std::string_view text = source.text();
    std::vector<Line> lines;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find_first_of("\r\n", start), text.size());
        if (QString line = qstr(text.substr(start, end - start)).trimmed(); !line.isEmpty()) {
            lines.push_back({std::move(line), start});
        }
        if (lines.size() > mostLines) {
            return failure(source.problemAt(start, "there are more lines than the limit of " +
                                                       std::to_string(mostLines)));
        }
    }
    return lines;
}

/// Three numbers, and whatever follows them.
Result<std::pair<Rgb, QString>> parseNumbers(const SourceText& source, const Line& line) {
    static const QRegularExpression entry(R"(^(\d+)\s+(\d+)\s+(\d+)(?:\s+(.*))?$)");
    const QRegularExpressionMatch match = entry.match(line.text);
    const auto channel = [&](int group) { return match.captured(group).toDouble(); };
    if (!match.hasMatch() || std::max({channel(1), channel(2), channel(3)}) > 255) {
        return failure(source.problemAt(line.offset, "expected red, green and blue from 0 to 255, not " +
                                                         inQuotes(line.text.toStdString())));
    }
    const auto byte = [&](int group) { return static_cast<std::uint8_t>(channel(group)); };
    return std::pair(Rgb{byte(1), byte(2), byte(3)}, match.captured(4));
}

Result<ColorTable> parseJasc(const SourceText& source, const std::vector<Line>& lines) {
    constexpr std::size_t header = 3;
    bool isNumber = false;
    const std::size_t declared = lines.size() >= header ? lines[2].text.toUInt(&isNumber) : 0;
    if (!isNumber) {
        return failure(source.problemAt(lines[std::min(lines.size(), header) - 1].offset,
                                        "the third line of a JASC palette must be its number of colours"));
    }
    if (lines.size() - header != declared) {
        return failure(source.problemAt(lines[2].offset, "it declares " + std::to_string(declared) +
                                                             " colours, but has " +
                                                             std::to_string(lines.size() - header)));
    }
    ColorTable table;
    for (const Line& line : std::span(lines).subspan(header)) {
        const auto entry = parseNumbers(source, line);
        if (!entry) {
            return failure(entry.error());
        }
        table.colors.push_back(entry->first);
    }
    return table;
}

/// Paint.NET's is the same, with alpha in front.
Result<ColorTable> parseHex(const SourceText& source, const std::vector<Line>& lines) {
    static const QRegularExpression entry(
        R"(^(?:#|0x)?(?:[[:xdigit:]]{2})?([[:xdigit:]]{6})\s*(?:(?:;|//).*)?$)");
    static const QRegularExpression remark(R"(^(;|//|#(\s|$)))");
    ColorTable table;
    for (const Line& line : lines) {
        if (const QRegularExpressionMatch match = entry.match(line.text); match.hasMatch()) {
            table.colors.push_back(rgb(match.captured(1).toUInt(nullptr, 16)));
        } else if (!remark.match(line.text).hasMatch()) {
            return failure(source.problemAt(
                line.offset, std::string(table.colors.empty() ? "this is not a palette: " : "") +
                                 "expected a colour such as ff8800, not " +
                                 inQuotes(line.text.toStdString())));
        }
    }
    return table;
}

bool isNamedTransparent(const QString& name, bool isFirst) {
    return isFirst ? name.endsWith("transparent", Qt::CaseInsensitive)
                   : name.compare("transparent", Qt::CaseInsensitive) == 0;
}

} // namespace

Result<ColorTable> parseGimp(const SourceText& source, bool isCampaigns) {
    static const QRegularExpression remark("^(#|Name:|Columns:|Channels:)");
    static const QRegularExpression alpha(R"(^\d+\s*)");
    const auto lines = linesOf(source);
    if (!lines) {
        return failure(lines.error());
    }
    ColorTable table;
    bool hasBegun = false;
    bool hasAlpha = false;
    for (const Line& line : *lines) {
        if (remark.match(line.text).hasMatch()) {
            table.title =
                line.text.startsWith("Name:") ? line.text.mid(5).trimmed().toStdString() : table.title;
            table.isLocked = table.isLocked || line.text == lockedRemark;
            hasAlpha = hasAlpha || line.text.simplified() == "Channels: RGBA";
            continue;
        }
        if (!std::exchange(hasBegun, true)) {
            if (line.text.compare("GIMP Palette", Qt::CaseInsensitive) != 0) {
                return failure(source.problemAt(
                    line.offset, "not a GIMP palette: the first line must be \"GIMP Palette\""));
            }
            continue;
        }
        auto entry = parseNumbers(source, line);
        if (!entry) {
            return failure(entry.error());
        }
        const QString name = hasAlpha ? entry->second.remove(alpha) : entry->second;
        if (!table.transparent && isNamedTransparent(name, table.colors.empty())) {
            table.transparent = static_cast<Index>(table.colors.size());
        }
        if (isCampaigns && (!table.transparent || table.colors.size() == ColorTable::capacity)) {
            return failure(source.problemAt(
                line.offset, table.transparent ? "there are more colours than the limit of 256"
                                               : "the first entry of a campaign's palette is not drawn, and "
                                                 "must be named \"transparent\""));
        }
        table.colors.push_back(entry->first);
        table.names.push_back(name.toStdString());
    }
    return table;
}

Result<ColorTable> parseText(const SourceText& source) {
    const auto found = linesOf(source);
    if (!found) {
        return failure(found.error());
    }
    const std::vector<Line>& lines = *found;
    const auto first =
        std::ranges::find_if(lines, [](const Line& line) { return !line.text.startsWith('#'); });
    if (first != lines.end() && first->text.startsWith("GIMP Palette", Qt::CaseInsensitive)) {
        return parseGimp(source, false);
    }
    return !lines.empty() && lines[0].text.startsWith("JASC-PAL", Qt::CaseInsensitive)
               ? parseJasc(source, lines)
               : parseHex(source, lines);
}

} // namespace sf::palettes
