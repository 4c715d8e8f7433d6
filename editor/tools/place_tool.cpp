#include "editor/document/object_edits.h"
#include "editor/tools/tools.h"
#include "game/content/limits.h"
#include "game/files/disk.h"

#include <QCoreApplication>

namespace sf {
namespace {

/// A click puts one object down. Dragging moves it, or draws out a wall or trigger.
class PlaceTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PlaceTool)

public:
    using Tool::Tool;

    static QString stepName(const Catalog& catalog, const Stamp& stamp) {
        const Type* type = isVisible(stamp.kind) ? catalog.typeOf(objectFrom(stamp, {})) : nullptr;
        return tr("Place %1")
            .arg(qstr(type != nullptr ? std::string_view(type->title()) : nameOf(stamp.kind)));
    }

    void press(const Pointer& pointer) override {
        m_start = pointer;
        m_id.clear();
        drag(pointer);
    }

    void drag(const Pointer& pointer) override {
        Object object = objectUnder(bench(), stamp(), isRectangle(stamp().kind) ? m_start : pointer);
        const Object now = objectUnder(bench(), stamp(), pointer);
        if (isRectangle(object.kind) && bench().board()) {
            setRegion(object, object.region().joinedWith(now.region()));
        } else if (const glm::ivec2 drawn = now.position() - object.position();
                   glm::length(glm::vec2(drawn)) > pointer.slack) {
            const glm::ivec2 size = glm::clamp(glm::abs(drawn), 1, limits::zoneSide);
            shift(object, glm::min(drawn, 0));
            object.w = size.x;
            object.h = size.y;
        }
        object.id = m_id;
        const std::string zone = bench().document().focus().zone;
        bench().document().preview([&](Draft& draft) {
            m_id = draft.add(zone, object);
            draft.show({zone, {m_id}});
        });
    }

    void release() override {
        bench().document().commitPreview(stepName(bench().document().campaign().catalog, stamp()));
    }

    [[nodiscard]] Feedback feedback(const Pointer& pointer, bool pressed) const override {
        return pressed ? Feedback{} : Feedback{.ghost = objectUnder(bench(), stamp(), pointer)};
    }

private:
    [[nodiscard]] const Stamp& stamp() const { return bench().stamps().front(); }

    Pointer m_start;
    std::string m_id;
};

} // namespace

Object objectUnder(const Workbench& bench, const Stamp& stamp, const Pointer& pointer) {
    Object object = objectFrom(stamp, bench.snapped(pointer.at, pointer.keys, stamp.kind));
    if (const auto grid = bench.board(); grid && isRectangle(stamp.kind)) {
        setRegion(object, grid->rectOf(grid->cellAt(bench.snapped(pointer.at, pointer.keys, Kind::Entry))));
    }
    return object;
}

std::unique_ptr<Tool> makePlaceTool(Workbench& bench) {
    return std::make_unique<PlaceTool>(bench);
}

void placeObject(Workbench& bench, const Stamp& stamp, const Pointer& pointer) {
    Document& document = bench.document();
    if (document.zone() != nullptr) {
        document.apply(PlaceTool::stepName(document.campaign().catalog, stamp), [&](Draft& draft) {
            addObjects(draft, document.focus().zone, {objectUnder(bench, stamp, pointer)});
        });
    }
}

} // namespace sf
