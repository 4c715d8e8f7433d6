#include "editor/document/object_edits.h"
#include "editor/panels/form/form.h"
#include "editor/panels/form/subjects.h"
#include "editor/panels/layout/panels.h"
#include "editor/panels/layout/type_dialogs.h"
#include "editor/panels/layout/usages_dialog.h"
#include "editor/panels/layout/zone_dialogs.h"
#include "editor/panels/naming.h"
#include "editor/panels/widgets.h"
#include "game/files/disk.h"

#include <QLabel>
#include <QPushButton>

namespace sf {
namespace {

/// The fields of what is selected, or with nothing selected, those of the zone.
class InspectorPanel final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(InspectorPanel)

public:
    explicit InspectorPanel(Workbench& bench) : m_bench(&bench), m_form(new Form(bench.document())) {
        m_form->setObjectName("inspector");
        m_heading->setProperty("heading", true);
        m_reshape = button(tr("Size and Theme…"), [this] { askToReshapeZone(this, *m_bench); });
        m_gateBack = button(tr("Make the Gate Back"), [this] {
            document().apply(tr("Make the gate back"),
                             [&](Draft& draft) { makeGateBack(draft, document().focus().zone, *single()); });
        });
        m_usages = button(tr("Find Usages"), [this] {
            showUsages(this, *m_bench, {Meaning::Entry, single()->id, document().focus().zone});
        });
        m_start = button(tr("Start Here"), [this] {
            document().apply(tr("Move the start"), [&](Draft& draft) {
                draft.settings().start.zone = document().focus().zone;
                draft.settings().start.entry = single()->id;
            });
        });
        m_editType = button(tr("Edit Type…"), [this] {
            editType(this, *m_bench, std::string(document().campaign().catalog.typeOf(*single())->id));
        });
        stackIn(this,
                {m_heading, m_hint, m_form, rowOf({m_reshape, m_gateBack, m_usages, m_start, m_editType})});
        connect(&document(), &Document::selectionChanged, this, &InspectorPanel::follow);
        connect(&document(), &Document::changed, this, &InspectorPanel::describeSubject);
        follow();
    }

private:
    [[nodiscard]] Document& document() const { return m_bench->document(); }

    [[nodiscard]] const Object* single() const {
        return document().focus().selection.size() == 1 ? document().selectedObjects().front() : nullptr;
    }

    QPushButton* button(const QString& text, const std::function<void()>& action) {
        auto* made = new QPushButton(text);
        // Buttons come and go with the selection, and must not widen the dock as they do.
        made->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(made, &QPushButton::clicked, this, action);
        return made;
    }

    void follow() {
        m_form->setSubject(document().focus().selection.empty() ? openZoneOf(document())
                                                                : selectedObjectsOf(document()));
        describeSubject();
    }

    void describeSubject() {
        const Campaign& campaign = document().campaign();
        const Focus& focus = document().focus();
        const Object* object = single();
        const bool isZone = focus.selection.empty() && document().zone() != nullptr;
        if (object != nullptr) {
            const QString title = titleOf(campaign.catalog, *object);
            m_heading->setText(title == titleOf(object->kind) ? title
                                                              : title + " · " + titleOf(object->kind));
            m_hint->setText(purposeOf(object->kind).section(';', 0, 0));
        } else if (isZone) {
            const glm::ivec2 size = campaign.sizeOf(*document().zone());
            m_heading->setText(
                tr("%1 · Zone, %2 × %3")
                    .arg(qstr(document().zone()->title()), QString::number(size.x), QString::number(size.y)));
            m_hint->setText(tr("Click an object to edit it here."));
        } else {
            m_heading->setText(focus.selection.empty() ? QString()
                                                       : tr("%1 objects").arg(focus.selection.size()));
            m_hint->setText(focus.selection.empty() ? tr("Make a zone first: press + in Zones.")
                                                    : tr("A change here applies to all of them."));
        }
        m_hint->setVisible(!m_hint->text().isEmpty());
        const bool isEntry = object != nullptr && object->kind == Kind::Entry;
        m_reshape->setVisible(isZone);
        m_gateBack->setVisible(object != nullptr && object->kind == Kind::Gate);
        m_gateBack->setEnabled(object != nullptr && canMakeGateBack(campaign, focus.zone, *object));
        m_usages->setVisible(isEntry);
        m_start->setVisible(isEntry);
        m_start->setEnabled(campaign.entry(campaign.settings.start) != object);
        m_editType->setVisible(object != nullptr && campaign.catalog.typeOf(*object) != nullptr);
    }

    Workbench* m_bench;
    Form* m_form;
    QLabel* m_heading = plainLabel();
    QLabel* m_hint = hintLabel();
    QPushButton* m_reshape = nullptr;
    QPushButton* m_gateBack = nullptr;
    QPushButton* m_usages = nullptr;
    QPushButton* m_start = nullptr;
    QPushButton* m_editType = nullptr;
};

} // namespace

QWidget* makeInspectorPanel(Workbench& bench) {
    return new InspectorPanel(bench);
}

QWidget* makeCampaignPanel(Workbench& bench) {
    auto* form = new Form(bench.document());
    form->setObjectName("campaign");
    form->setSubject(settingsOf(bench.document()));
    return form;
}

} // namespace sf
