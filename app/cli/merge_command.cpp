#include "app/cli/command.h"
#include "editor/exchange/git_driver.h"

namespace sf {
namespace {

Exit run(const QCommandLineParser& given) {
    const QStringList files = given.positionalArguments();
    const auto conflicts = mergeFiles(files[0], files[1], files[2]);
    if (!conflicts) {
        return refuse(conflicts.error());
    }
    report(*conflicts);
    return conflicts->empty() ? Exit::Fine : Exit::ContentErrors;
}

} // namespace

Command mergeCommand() {
    return {
        "merge",
        "BASE OURS THEIRS",
        "Merge two versions of a campaign's file into OURS, as a git merge driver. Exits 1 on a conflict.",
        3,
        3,
        {},
        run};
}

} // namespace sf
