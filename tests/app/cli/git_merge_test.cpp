#include "game/core/ids.h"
#include "game/files/campaign_folder.h"
#include "game/files/disk.h"
#include "tests/support/checks.h"
#include "tests/support/git.h"
#include "tests/support/scratch_campaign.h"

using namespace sf;
using namespace sf::test;

namespace {

constexpr const char* village = "zones/oakhaven.zone.json";
constexpr const char* miraAt = R"("name": "Elder Mira", "x": 250)";

/// The branch `theirs`, and `mine`, which is checked out. The campaign is in a folder of the repository.
struct Team {
    using Work = std::function<void(const ScratchCampaign&)>;

    Team(const Work& mine, const Work& theirs) {
        run({"init", "-b", "mine", ".."});
        if (stormfall({"git-setup", files.path()}).status != 0) {
            qFatal("git-setup failed");
        }
        commit();
        run({"checkout", "-b", "theirs"});
        theirs(files);
        commit();
        run({"checkout", "mine"});
        mine(files);
        commit();
    }
    int run(const QStringList& arguments) const {
        return git(files.path(), arguments).status;
    } // NOLINT(modernize-use-nodiscard)
    void commit() const {
        run({"add", "."});
        run({"commit", "-m", "Work"});
    }

    ScratchCampaign files;
};

Team::Work movingMiraTo(int x) {
    return [x](const ScratchCampaign& files) {
        files.replace(village, miraAt, R"("name": "Elder Mira", "x": )" + std::to_string(x));
    };
}

} // namespace

class GitMergeTest : public QObject {
    Q_OBJECT

private slots:
    void changesToOneLineMergeCleanly_data() {
        QTest::addColumn<QString>("verb");
        QTest::newRow("merge") << "merge";
        QTest::newRow("rebase") << "rebase";
    }

    void changesToOneLineMergeCleanly() {
        QFETCH(QString, verb);
        const Team team(
            [](const ScratchCampaign& files) {
                movingMiraTo(240)(files);
                files.replace(settingsFile, R"("flags": [)", R"("flags": ["a", )");
                files.replace(catalogFile, R"("hp": 56)", R"("hp": 57)");
                files.write("zones/new.zone.json",
                            R"({"format": 1, "id": "new", "name": "New", "objects": []})");
            },
            [](const ScratchCampaign& files) {
                files.replace(village, R"("name": "Elder Mira")", R"("name": "Old Mira")");
                files.replace(settingsFile, R"("flags": [)", R"("flags": ["b", )");
                files.replace(catalogFile, R"("name": "Wisp")", R"("name": "Mote")");
                files.write("zones/new.zone.json",
                            R"({"format": 1, "id": "new", "heals": 2, "objects": []})");
            });
        QCOMPARE(team.run({verb, "theirs"}), 0);
        VERIFY_CONTAINS(team.files.read(village), R"("name": "Old Mira", "x": 240)");
        VERIFY_CONTAINS(team.files.read(settingsFile), R"("flags": ["a", "b", )");
        const Campaign campaign = must(readCampaign(team.files.path())).campaign;
        QVERIFY(findById(campaign.catalog.types, "wisp")->hp == 57 &&
                findById(campaign.catalog.types, "wisp")->name == "Mote");
        QVERIFY(campaign.zone("new")->name == "New" && campaign.zone("new")->heals == 2);
        QCOMPARE(stormfall({"format", "--check", team.files.path()}).status, 0);
    }

    void aConflictStopsGitAndMineIsMyOwnWorkEitherWay_data() { changesToOneLineMergeCleanly_data(); }

    void aConflictStopsGitAndMineIsMyOwnWorkEitherWay() {
        QFETCH(QString, verb);
        const Team team(movingMiraTo(240), movingMiraTo(230));
        const Run stopped = git(team.files.path(), {verb, "theirs"});
        QCOMPARE(stopped.status, 1);
        VERIFY_CONTAINS(stopped.errors, "oakhaven.zone.json: object");
        const Run checked = stormfall({"check", team.files.path()});
        QCOMPARE(checked.status, 1);
        VERIFY_CONTAINS(
            checked.errors,
            R"(oakhaven.zone.json: object "mira": a merge conflict over "x": mine is 240 and theirs is 230)");
    }

    void anUnreadableSideIsNamedAndOursIsLeftAlone() {
        const ScratchCampaign files;
        const std::string before = files.read(village);
        files.write("b", before);
        files.write("t", "{\n<<<<<<< HEAD\n");
        const Run run = stormfall({"merge", "b", village, "t"}, files.path());
        QVERIFY(run.status == 2 && files.read(village) == before);
        VERIFY_CONTAINS(run.errors, "t:2:1: git conflict markers");
    }

    void settingUpTwiceAddsNothingAndOutsideARepositoryChangesNothing() {
        const ScratchCampaign files;
        files.write(".gitattributes", "*.png binary");
        qputenv("GIT_CEILING_DIRECTORIES", QDir::tempPath().toLocal8Bit());
        QCOMPARE(stormfall({"git-setup", files.path()}).status, 2);
        QCOMPARE(files.read(".gitattributes"), "*.png binary");
        git(files.path(), {"init"});
        stormfall({"git-setup", files.path()});
        const std::string once = files.read(".gitattributes");
        QCOMPARE(stormfall({"git-setup", files.path()}).status, 0);
        QVERIFY(once.starts_with("*.png binary\n/") && files.read(".gitattributes") == once);
    }
};

QTEST_GUILESS_MAIN(GitMergeTest)
#include "git_merge_test.moc"
