#include "editor/tools/workbench.h"

#include "editor/tools/tools.h"

namespace sf {

Workbench::Workbench(Document& document)
    : m_document(&document), m_checker(document), m_tool(makeSelectTool(*this)) {
    connect(&m_checker, &Checker::changed, this, &Workbench::followReport);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        forgetStage();
        if (change.catalog) {
            restock();
        }
    });
    connect(&document, &Document::zoneOpened, this, [this] {
        forgetStage();
        cancel();
    });
    connect(&document, &Document::opened, this, [this] {
        m_asides.clear();
        showStep({});
        setTool(ToolId::Select);
    });
    restock();
    const std::vector<Material>& materials = document.campaign().catalog.materials;
    const auto walkable = std::ranges::find(materials, false, &Material::solid);
    m_material = walkable != materials.end() ? walkable->symbol[0] : bareGround;
}

Workbench::~Workbench() = default;

/// Lets go of types and materials that the catalog no longer has.
void Workbench::restock() {
    const Catalog& catalog = m_document->campaign().catalog;
    std::erase_if(m_stamps, [&](const Stamp& stamp) {
        return isVisible(stamp.kind) &&
               (stamp.type.empty() || catalog.typeOf(objectFrom(stamp, {})) == nullptr);
    });
    if (m_stamps.empty()) {
        const Type* type = catalog.defaultType(Kind::Prop);
        m_stamps.push_back(type != nullptr ? Stamp{Kind::Prop, type->id} : Stamp{Kind::Entry, {}});
    }
    m_material = catalog.materialFor(m_material) != nullptr ? m_material : bareGround;
}

void Workbench::setTool(ToolId tool) {
    cancel();
    m_toolId = tool;
    switch (tool) {
    case ToolId::Select:
        m_tool = makeSelectTool(*this);
        break;
    case ToolId::Place:
        m_tool = makePlaceTool(*this);
        break;
    case ToolId::Scatter:
        m_tool = makeScatterTool(*this);
        break;
    default:
        m_tool = makeGroundTool(*this, tool);
    }
    emit toolChanged();
}

void Workbench::setStamps(std::vector<Stamp> stamps) {
    m_stamps = std::move(stamps);
    restock();
    // The brush stays in hand for more scenery, but nobody wants a gate or an enemy scattered unasked.
    const Kind kind = m_stamps.front().kind;
    const bool scatters =
        m_stamps.size() > 1 ? isVisible(kind) : m_toolId == ToolId::Scatter && kind == Kind::Prop;
    setTool(scatters ? ToolId::Scatter : ToolId::Place);
}

void Workbench::setMaterial(char symbol) {
    m_material = symbol;
    setTool(std::max(m_toolId, ToolId::Brush));
}

void Workbench::setBrushSize(int cells) {
    m_brushSize = std::clamp(cells, 1, largestBrush);
    emit toolChanged();
}

glm::ivec2 Workbench::snapped(glm::vec2 point, Qt::KeyboardModifiers keys) const {
    return snaps(keys) ? nearestPixel(point / float{gridSize}) * gridSize : nearestPixel(point);
}

void Workbench::press(const Pointer& pointer) {
    if (m_document->zone() != nullptr && !m_pressed) {
        m_pressed = true;
        m_tool->press(pointer);
    }
}

void Workbench::move(const Pointer& pointer) {
    if (m_pressed) {
        m_tool->drag(pointer);
    }
}

void Workbench::release() {
    if (std::exchange(m_pressed, false)) {
        m_tool->release();
    }
}

bool Workbench::cancel() {
    if (!std::exchange(m_pressed, false)) {
        return false;
    }
    m_document->cancelPreview();
    m_tool->cancel();
    return true;
}

Feedback Workbench::feedback(const Pointer& pointer) const {
    return m_document->zone() != nullptr ? m_tool->feedback(pointer, m_pressed)
                                         : Feedback{.cursor = Qt::ArrowCursor};
}

const std::set<std::string>& Workbench::asides(Aside aside) const {
    static const std::set<std::string> none;
    const auto at = m_asides.find({aside, m_document->focus().zone});
    return at == m_asides.end() ? none : at->second;
}

bool Workbench::is(Aside aside, const std::string& id) const {
    return !m_asides.empty() && asides(aside).contains(id);
}

void Workbench::set(Aside aside, const Ids& ids, bool on) {
    std::set<std::string>& marked = m_asides[{aside, m_document->focus().zone}];
    for (const std::string& id : ids) {
        if (on) {
            marked.insert(id);
        } else {
            marked.erase(id);
        }
    }
    forgetStage();
    // What is set aside must not be moved or deleted by accident.
    Ids selection = m_document->focus().selection;
    std::erase_if(selection, [&](const std::string& id) { return marked.contains(id); });
    m_document->select(std::move(selection));
    emit asidesChanged();
}

void Workbench::clear(Aside aside) {
    set(aside, {asides(aside).begin(), asides(aside).end()}, false);
}

void Workbench::selectAll() {
    Ids ids;
    ids.reserve(shown().size());
    for (const Object* object : shown()) {
        if (!is(Aside::Locked, object->id)) {
            ids.push_back(object->id);
        }
    }
    m_document->select(std::move(ids));
}

void Workbench::showStep(std::string step) {
    m_shownStep = std::move(step);
    m_shownProgress.reset();
    if (!m_shownStep.empty()) {
        m_checker.waitForReport();
        followReport();
    }
    forgetStage();
    emit stateChanged();
}

/// While a check is under way, or errors stop the proof, the state from before still serves.
void Workbench::followReport() {
    const Report* report = m_checker.report();
    if (m_shownStep.empty() || report == nullptr ||
        (report->proof.verdict == Verdict::Unknown && m_shownProgress)) {
        return;
    }
    if (const auto found = report->proof.milestones.find(m_shownStep);
        found == report->proof.milestones.end()) {
        showStep({});
    } else if (std::exchange(m_shownProgress, found->second.progress) != found->second.progress) {
        forgetStage();
        emit stateChanged();
    }
}

const ShownState* Workbench::shownState() const {
    const Zone* zone = m_document->zone();
    if (!m_state && m_shownProgress && zone != nullptr) {
        ShownState& state = m_state.emplace(ShownState{Story(m_document->campaign()), *m_shownProgress});
        state.progress.zone = zone->id;
        state.progress.cleared = std::ranges::none_of(zone->objects, [&](const Object& object) {
            return object.kind == Kind::Enemy && state.story.holds(object.when, state.progress);
        });
    }
    return m_state ? &*m_state : nullptr;
}

void Workbench::setHeatMap(HeatMap heat) {
    m_heatMap = std::move(heat);
    emit stateChanged();
}

const Stage* Workbench::stage() const {
    const Zone* zone = m_document->zone();
    if (!m_stage && zone != nullptr) {
        const ShownState* state = shownState();
        const auto holds = [state](const Condition& condition) {
            return state->story.holds(condition, state->progress);
        };
        m_shown = everyObjectOf(*zone);
        std::erase_if(m_shown, [&](const Object* object) {
            // Gates and the start use an entry whatever its condition.
            return is(Aside::Hidden, object->id) ||
                   (state != nullptr && object->kind != Kind::Entry && !holds(object->when));
        });
        const Stage::ClipOf clipOf = [&](const Object& object) { return clipInStory(object, holds); };
        m_stage.emplace(m_document->campaign(), m_document->art(), *zone, m_shown,
                        state != nullptr ? clipOf : nullptr);
    }
    return m_stage ? &*m_stage : nullptr;
}

const std::vector<const Object*>& Workbench::shown() const {
    std::ignore = stage();
    return m_shown;
}

void Workbench::forgetStage() {
    m_stage.reset();
    m_state.reset();
    m_shown.clear();
}

void Workbench::reveal(const std::string& zone, const std::string& object) {
    if (m_document->campaign().zone(zone) != nullptr) {
        m_document->setFocus({zone, {object}});
        emit revealed();
    } else if (zone.empty()) {
        emit settingsWanted();
    }
}

} // namespace sf
