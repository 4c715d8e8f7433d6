#include "app/cli/command.h"
#include "game/files/campaign_folder.h"
#include "game/files/content_file.h"

#include <QDir>

namespace sf {
namespace {

template <class T>
Result<std::string> canonicalFormOf(const QString& path, Problems& warnings) {
    return readContent<T>(path, warnings).map(canonicalText<T>);
}

/// A lone zone file may have any name, but a campaign leaves out a zone whose file is not named after it.
Result<std::string> canonicalFormOfFile(const QString& path, bool inCampaign, Problems& warnings) {
    const QString name = QFileInfo(path).fileName().toLower();
    if (name == settingsFile) {
        return canonicalFormOf<Settings>(path, warnings);
    }
    if (name == catalogFile) {
        return canonicalFormOf<Catalog>(path, warnings);
    }
    return inCampaign ? readZone(path, warnings).map(canonicalText<Zone>)
                      : canonicalFormOf<Zone>(path, warnings);
}

Exit formatFile(const QString& path, bool inCampaign, bool onlyCheck) {
    Problems warnings;
    const auto text = canonicalFormOfFile(path, inCampaign, warnings);
    report(warnings);
    if (!text) {
        return refuse(text.error());
    }
    if (!onlyCheck) {
        const auto written = writeFile(path, *text);
        return written ? Exit::Fine : refuse(written.error());
    }
    if (readFile(path) != *text) {
        report(
            {{.file = path.toStdString(), .cause = "not in canonical form; stormfall format rewrites it"}});
        return Exit::ContentErrors;
    }
    return Exit::Fine;
}

Exit formatCampaign(const QString& folder, bool onlyCheck) {
    if (const auto place = locateCampaign(folder); !place) {
        return refuse(place.error());
    }
    std::vector<std::string> files{settingsFile, catalogFile};
    for (const QString& name : zoneFileNames(folder)) {
        files.push_back(std::string(zoneFolder) + '/' + name.toStdString());
    }
    Exit worst = Exit::Fine;
    for (const std::string& file : files) {
        const auto path = pathInside(folder, file);
        worst = std::max(worst, path ? formatFile(*path, true, onlyCheck) : refuse(path.error()));
    }
    return worst;
}

Exit run(const QCommandLineParser& given) {
    Exit worst = Exit::Fine;
    const bool onlyCheck = given.isSet("check");
    for (const QString& path : given.positionalArguments()) {
        worst = std::max(worst, QFileInfo(path).isDir() ? formatCampaign(path, onlyCheck)
                                                        : formatFile(path, false, onlyCheck));
    }
    return worst;
}

} // namespace

Command formatCommand() {
    return {"format",
            "PATH... [--check]",
            "Rewrite campaigns or lone zone files in canonical form.",
            1,
            std::numeric_limits<qsizetype>::max(),
            {{"check", "Write nothing; exit 1 if a file would change."}},
            run};
}

} // namespace sf
