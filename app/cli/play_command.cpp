#include "app/cli/display.h"
#include "app/window/play_window.h"
#include "game/files/campaign_folder.h"
#include "game/files/disk.h"
#include "game/files/new_campaign.h"

#include <QApplication>
#include <QDir>
#include <QRandomGenerator>

namespace sf {
namespace {

Exit run(const QCommandLineParser& given) {
    const auto place = locateCampaign(given.positionalArguments().value(0, bundledCampaign()));
    const auto folder = place ? readCampaign(place->folder) : failure(place.error());
    if (!folder) {
        return refuse(folder.error());
    }
    report(folder->problems);
    if (hasErrors(folder->problems)) {
        return Exit::BadInput;
    }
    auto world = startGame(std::make_shared<const Campaign>(folder->campaign),
                           QRandomGenerator::global()->generate64());
    if (!world) {
        world.error().file = QDir(folder->path).filePath(qstr(world.error().file)).toStdString();
        report({world.error()});
        return Exit::ContentErrors;
    }
    return withDisplay([&] {
        PlayWindow window(std::move(*world), folder->art,
                          {.touch = given.isSet("touch"), .saveFile = saveFileOf(folder->path)});
        window.show();
        QApplication::exec();
        return Exit::Fine;
    });
}

} // namespace

Command playCommand() {
    return {"play",
            "[CAMPAIGN] [--touch]",
            "Play a campaign from its title screen: the bundled one, unless one is named.",
            0,
            1,
            {QCommandLineOption("touch", "Show the touch controls, with or without a touch screen.")},
            run};
}

} // namespace sf
