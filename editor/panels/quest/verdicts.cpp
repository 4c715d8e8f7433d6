#include "editor/panels/quest/verdicts.h"

#include "editor/panels/widgets.h"

#include <QCoreApplication>

namespace sf {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Verdicts)
};

std::size_t indexOf(const Report* report) {
    return report != nullptr ? static_cast<std::size_t>(report->proof.verdict) : namesOf(Verdict{}).size();
}

} // namespace

QString titleOf(const Report* report) {
    return std::array{Words::tr("Finishable"), Words::tr("Soft-lock"), Words::tr("Unfinishable"),
                      Words::tr("Not proved"), Words::tr("Checking…")}
        .at(indexOf(report));
}

QString meaningOf(const Report* report) {
    return std::array{Words::tr("an ending can be reached from everywhere a player can get"),
                      Words::tr("it can be finished, but a player can get stuck"),
                      Words::tr("no ending can be reached"), Words::tr("the errors need mending first"),
                      QString()}
        .at(indexOf(report));
}

QIcon iconOf(const Report* report) {
    return icon(std::array{"proved", "error", "error", "warning", "checking"}.at(indexOf(report)));
}

QString pressureText(double pressure) {
    const std::array bands{Words::tr("trivial"), Words::tr("fair"), Words::tr("tense"), Words::tr("brutal"),
                           Words::tr("lethal")};
    return QString::number(pressure, 'f', 2) + ' ' + bands.at(static_cast<std::size_t>(bandOf(pressure)));
}

QColor colorOf(Band band) {
    return std::to_array<QRgb>({0x4d8dff, 0x3fb57a, 0xd9a531, 0xf07a30, 0xe8435a})
        .at(static_cast<std::size_t>(band));
}

} // namespace sf
