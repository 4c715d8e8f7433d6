#include "app/cli/command.h"
#include "game/files/new_campaign.h"

#include <iostream>

namespace sf {
namespace {

Exit run(const QCommandLineParser& given) {
    if (given.value("rules") != "action") {
        return refuseUsage("this version has no rules \"" + given.value("rules") + "\"; they can be action");
    }
    const QString folder = given.positionalArguments().front();
    if (const auto made = createCampaign(folder, bundledCampaign()); !made) {
        return refuse(made.error());
    }
    std::cout << "Made a campaign in " << folder.toStdString() << '\n';
    return Exit::Fine;
}

} // namespace

Command newCommand() {
    return {"new",
            "DIR [--rules action]",
            "Make a small campaign with the stock catalog, art and palette.",
            1,
            1,
            {{"rules", "The rule set.", "action", "action"}},
            run};
}

} // namespace sf
