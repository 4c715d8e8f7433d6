#include "editor/panels/naming.h"

#include "editor/panels/widgets.h"
#include "game/core/ids.h"
#include "game/core/text.h"
#include "game/files/disk.h"

#include <QCoreApplication>

namespace sf {
namespace {

struct Words {
    const char* one;
    const char* many;
    const char* purpose = "";
};

/// In the order of `Kind`.
constexpr auto kindWords = std::to_array<Words>({
    {QT_TRANSLATE_NOOP("Naming", "Prop"), QT_TRANSLATE_NOOP("Naming", "Props")},
    {QT_TRANSLATE_NOOP("Naming", "Enemy"), QT_TRANSLATE_NOOP("Naming", "Enemies")},
    {QT_TRANSLATE_NOOP("Naming", "Gate"), QT_TRANSLATE_NOOP("Naming", "Gates")},
    {QT_TRANSLATE_NOOP("Naming", "Obelisk"), QT_TRANSLATE_NOOP("Naming", "Obelisks")},
    {QT_TRANSLATE_NOOP("Naming", "Person"), QT_TRANSLATE_NOOP("Naming", "People")},
    {QT_TRANSLATE_NOOP("Naming", "Chest"), QT_TRANSLATE_NOOP("Naming", "Chests")},
    {QT_TRANSLATE_NOOP("Naming", "Entry"), QT_TRANSLATE_NOOP("Naming", "Entries"),
     QT_TRANSLATE_NOOP("Naming", "Where the hero arrives, through a gate or at the start")},
    {QT_TRANSLATE_NOOP("Naming", "Spawner"), QT_TRANSLATE_NOOP("Naming", "Spawners"),
     QT_TRANSLATE_NOOP("Naming", "Adds enemies whenever too few are alive")},
    {QT_TRANSLATE_NOOP("Naming", "Wall"), QT_TRANSLATE_NOOP("Naming", "Walls"),
     QT_TRANSLATE_NOOP("Naming", "A solid rectangle that players do not see; drag to draw it")},
    {QT_TRANSLATE_NOOP("Naming", "Trigger"), QT_TRANSLATE_NOOP("Naming", "Triggers"),
     QT_TRANSLATE_NOOP("Naming", "Runs its rules when the hero steps in; drag to draw it")},
    {QT_TRANSLATE_NOOP("Naming", "Anchor"), QT_TRANSLATE_NOOP("Naming", "Anchors"),
     QT_TRANSLATE_NOOP("Naming", "A named point; what stands on it is drawn at its depth scale")},
});
static_assert(kindWords.size() == namesOf(Kind{}).size());

QString translated(const char* text) {
    return QCoreApplication::translate("Naming", text);
}

const Words& wordsFor(Kind kind) {
    return kindWords.at(static_cast<std::size_t>(kind));
}

template <class T>
std::string nameIn(const std::vector<T>& items, const std::string& id) {
    const auto found = std::ranges::find(items, id, &T::id);
    return found != items.end() ? found->name : std::string();
}

std::string nameOfTarget(const Campaign& campaign, const Target& target) {
    const Zone* zone = campaign.zone(target.meaning == Meaning::Zone ? target.id : target.zone);
    switch (target.meaning) {
    case Meaning::Zone:
        return zone != nullptr ? zone->name : std::string();
    case Meaning::Entry:
        return zone != nullptr ? nameIn(zone->objects, target.id) : std::string();
    case Meaning::Type:
        return nameIn(campaign.catalog.types, target.id);
    case Meaning::Theme:
        return nameIn(campaign.catalog.themes, target.id);
    case Meaning::Companion:
        return nameIn(campaign.settings.companions, target.id);
    case Meaning::Step:
        for (const auto& [id, each] : campaign.zones) {
            if (const Step* step = findById(each.steps, target.id); step != nullptr && !step->text.empty()) {
                return fillIn(step->text, {{"zone", each.title()}});
            }
        }
        return {};
    default:
        return {};
    }
}

} // namespace

QString titleOf(Kind kind) {
    return translated(wordsFor(kind).one);
}

QString pluralOf(Kind kind) {
    return translated(wordsFor(kind).many);
}

QString purposeOf(Kind kind) {
    return translated(wordsFor(kind).purpose);
}

QString titleOf(const Catalog& catalog, const Object& object) {
    if (!object.name.empty() || object.kind == Kind::Entry) {
        return qstr(object.name.empty() ? object.id : object.name);
    }
    const Type* type = isVisible(object.kind) ? catalog.typeOf(object) : nullptr;
    return type != nullptr ? qstr(type->title()) : titleOf(object.kind);
}

QString titleOf(const Campaign& campaign, const Target& target) {
    const std::string name = nameOfTarget(campaign, target);
    return qstr(name.empty() ? target.id : name);
}

QString titleOf(const Campaign& campaign, const Usage& usage) {
    const Zone* zone = campaign.zone(usage.zone);
    if (zone == nullptr) {
        return QCoreApplication::translate("Naming", "The campaign's settings");
    }
    const Object* object = findById(zone->objects, usage.object);
    return object == nullptr ? QCoreApplication::translate("Naming", "The zone %1").arg(qstr(zone->title()))
                             : QCoreApplication::translate("Naming", "%1 in %2, at %3, %4")
                                   .arg(titleOf(campaign.catalog, *object), qstr(zone->title()),
                                        QString::number(object->x), QString::number(object->y));
}

QString titleOfQuest(const std::string& quest) {
    return quest == mainQuest ? QCoreApplication::translate("Naming", "Main quest") : qstr(quest);
}

QString partyOf(const Campaign& campaign, const std::set<std::string>& companions) {
    QStringList names;
    for (const std::string& id : companions) {
        names.append(titleOf(campaign, Target{Meaning::Companion, id, {}}));
    }
    return names.isEmpty() ? QCoreApplication::translate("Naming", "No companions")
                           : QCoreApplication::translate("Naming", "With %1").arg(names.join(", "));
}

std::string askForFlag(QWidget* parent, const std::vector<std::string>& taken, const std::string& old) {
    const auto vet = [&](const QString& name) {
        const std::string id = idFromName(name.toStdString(), {});
        const std::string objection = id == old ? "" : objectionToId(id, taken);
        return std::pair(objection.empty()
                             ? QCoreApplication::translate("Naming", "It will be called %1.").arg(qstr(id))
                             : qstr(objection),
                         objection.empty());
    };
    const QString name =
        old.empty()
            ? askForText(parent, QCoreApplication::translate("Naming", "New Flag"),
                         QCoreApplication::translate(
                             "Naming", "What does the flag remember? For example: bridge mended"),
                         {}, vet)
            : askForText(parent, QCoreApplication::translate("Naming", "Rename Flag"),
                         QCoreApplication::translate("Naming", "Every rule and condition follows it to:"),
                         qstr(old), vet);
    return name.isEmpty() ? std::string() : idFromName(name.toStdString(), {});
}

} // namespace sf
