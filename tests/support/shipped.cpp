#include "tests/support/shipped.h"

namespace sf::test {

const CampaignFolder& shipped() {
    static const auto folder = readCampaign(SOURCE_DIR "/data/stormfall");
    if (!folder) {
        qFatal("%s", describe(folder.error()).c_str());
    }
    return *folder;
}

const CampaignFolder& coldCity() {
    static const CampaignFolder read = readCampaign(SOURCE_DIR "/data/cold-city").value();
    return read;
}

} // namespace sf::test
