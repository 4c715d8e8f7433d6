#include "editor/exchange/git_driver.h"

#include "editor/analysis/phrases.h"
#include "editor/exchange/merge.h"
#include "game/files/campaign_folder.h"
#include "game/files/content_file.h"
#include "game/files/json_node.h"

#include <QProcess>

namespace sf {
namespace {

/// What it printed, or why it failed.
Result<QString> git(const QString& folder, const QStringList& arguments) {
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start("git", arguments);
    if (!process.waitForFinished()) {
        return failure(folder.toStdString(), "git cannot be run: " + process.errorString().toStdString());
    }
    if (process.exitCode() != 0) {
        return failure(folder.toStdString(),
                       "git says: " + process.readAllStandardError().trimmed().toStdString());
    }
    return QString::fromUtf8(process.readAllStandardOutput()).trimmed();
}

/// In a rebase, git calls the other people's work ours.
bool isReplayingOwnWork(const QString& ours) {
    const auto folder = QFileInfo(ours).fileName().startsWith(".merge_file_")
                            ? git(".", {"rev-parse", "--git-dir"})
                            : QString();
    return folder && !folder->isEmpty() &&
           (QDir(*folder).exists("rebase-merge") || QDir(*folder).exists("rebase-apply"));
}

template <class T>
Result<Problems> mergeAs(const QString& base, const QString& ours, const QString& theirs) {
    Problems problems;
    std::array sides{readContent<T>(ours, problems), readContent<T>(theirs, problems)};
    // Where both added the file, git gives an empty ancestor.
    const auto ancestor =
        QFileInfo::exists(base) && QFileInfo(base).size() == 0 ? T() : readContent<T>(base, problems);
    for (const Result<T>* each : {&std::as_const(sides[0]), &std::as_const(sides[1]), &ancestor}) {
        if (!*each) {
            return failure(each->error());
        }
    }
    if (isReplayingOwnWork(ours)) {
        std::swap(sides[0], sides[1]);
    }
    Conflicts known = sides[0]->conflicts;
    std::ranges::copy(sides[1]->conflicts, std::back_inserter(known));
    auto merged = merge(*ancestor, *sides[0], *sides[1]);
    if (!merged) {
        merged.error().file = ours.toStdString();
        return failure(merged.error());
    }
    problems.clear();
    for (const Conflict& conflict : merged->conflicts) {
        if (std::ranges::find(known, conflict) == known.end()) {
            problems.push_back(problemOf(conflict, ours.toStdString()));
        }
    }
    return writeFile(ours, canonicalText(*merged)).map([&] { return problems; });
}

} // namespace

Result<Problems> mergeFiles(const QString& base, const QString& ours, const QString& theirs) {
    const auto outline = readFile(ours)
                             .and_then([&](std::string bytes) {
                                 return SourceText::decode(std::move(bytes), ours.toStdString());
                             })
                             .and_then([](const SourceText& text) {
                                 return parseJson(text, {"objects", [](const JsonNode&) {}});
                             });
    if (!outline) {
        return failure(outline.error());
    }
    const auto has = [&](std::string_view key) { return outline->find(key) != nullptr; };
    if (has("objects")) {
        return mergeAs<Zone>(base, ours, theirs);
    }
    if (has("start")) {
        return mergeAs<Settings>(base, ours, theirs);
    }
    if (has("types") || has("themes") || has("materials")) {
        return mergeAs<Catalog>(base, ours, theirs);
    }
    return failure(ours.toStdString(),
                   R"(this is no zone, campaign or catalog: it has no "objects", "start" or "types")");
}

Result<> setUpGitDriver(const QString& folder, const QString& program) {
    const auto attributes = pathInside(folder, ".gitattributes");
    auto text = attributes && QFileInfo::exists(*attributes)
                    ? readFile(*attributes)
                    : attributes.map([](const QString&) { return std::string(); });
    if (!text) {
        return failure(text.error());
    }
    for (const char* line : {"/campaign.json merge=stormfall", "/catalog.json merge=stormfall",
                             "*.[zZ][oO][nN][eE].[jJ][sS][oO][nN] merge=stormfall"}) {
        if (!qstr(*text).split(QRegularExpression("\r?\n")).contains(line)) {
            text->append(text->empty() || text->ends_with('\n') ? "" : "\n").append(line).append("\n");
        }
    }
    // Git fills in what follows a percent sign, and then gives the line to a shell.
    const QString command =
        '\'' + QString(program).replace('\'', R"('\'')").replace('%', "%%") + "' merge %O %A %B --path %P";
    const auto set = [&](const QString& key, const QString& value) {
        return git(folder, {"config", "--local", "merge.stormfall." + key, value});
    };
    return set("name", "Stormfall's campaign files")
        .and_then([&](const QString&) { return set("driver", command); })
        .and_then([&](const QString&) { return writeFile(*attributes, *text); });
}

} // namespace sf
