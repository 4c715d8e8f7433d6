#include "app/devices/player_input.h"

#include "game/content/party.h"

#include <QInputDevice>
#include <QKeyEvent>

#include <utility>

namespace sf {
namespace {

constexpr int mouseContact = -1;
/// The space bar counts as a finger on the attack button.
constexpr int spaceContact = -2;

/// The key at this place on a US keyboard, so that WASD keeps its shape on AZERTY and Shift does not turn
/// a digit into a sign. Made-up events have no scan code, and other systems number theirs differently.
int keyByPlace(const QKeyEvent& event) {
#ifdef Q_OS_LINUX
    static const std::map<quint32, int> letters{
        {25, Qt::Key_W}, {26, Qt::Key_E}, {38, Qt::Key_A}, {39, Qt::Key_S}, {40, Qt::Key_D}};
    constexpr quint32 firstDigit = 10;
    const quint32 code = event.nativeScanCode();
    if (code >= firstDigit && code < firstDigit + mostSkills) {
        return Qt::Key_1 + static_cast<int>(code - firstDigit);
    }
    if (const auto letter = letters.find(code); letter != letters.end()) {
        return letter->second;
    }
    if (code != 0 && event.key() >= Qt::Key_A && event.key() <= Qt::Key_Z) {
        return Qt::Key_unknown;
    }
#endif
    return event.key();
}

glm::ivec2 directionOf(int key) {
    const auto is = [key](int letter, int arrow) { return key == letter || key == arrow ? 1 : 0; };
    return {is(Qt::Key_D, Qt::Key_Right) - is(Qt::Key_A, Qt::Key_Left),
            is(Qt::Key_S, Qt::Key_Down) - is(Qt::Key_W, Qt::Key_Up)};
}

/// One of eight directions, or none near the middle.
glm::ivec2 padDirectionAt(QPointF at, QRect pad) {
    const QPointF offset = at - QRectF(pad).center();
    const double length = std::hypot(offset.x(), offset.y());
    const auto along = [&](double part) {
        return std::abs(part) > 0.45 * length ? static_cast<int>(std::copysign(1, part)) : 0;
    };
    return length < pad.width() * 0.1 ? glm::ivec2(0) : glm::ivec2(along(offset.x()), along(offset.y()));
}

} // namespace

bool PlayerInput::handle(QEvent& event, const Controls& controls, qreal ratio) {
    if (event.type() == QEvent::FocusOut || event.type() == QEvent::TouchCancel) {
        releaseAll();
        return false;
    }
    if (event.type() == QEvent::KeyPress || event.type() == QEvent::KeyRelease) {
        return handleKey(dynamic_cast<const QKeyEvent&>(event));
    }
    if (const auto* mouse = dynamic_cast<const QMouseEvent*>(&event)) {
        m_cursor = mouse->position() * ratio;
        if (!mouse->buttons().testFlag(Qt::LeftButton)) {
            m_contacts.erase(mouseContact);
        } else if (mouse->button() == Qt::LeftButton) {
            press(mouseContact, *m_cursor, controls);
        }
        move(mouseContact, *m_cursor, controls);
        return true;
    }
    if (const auto* touch = dynamic_cast<const QTouchEvent*>(&event)) {
        m_cursor.reset();
        for (const QEventPoint& point : touch->points()) {
            if (point.state() == QEventPoint::Pressed) {
                press(point.id(), point.position() * ratio, controls);
            } else if (point.state() == QEventPoint::Released) {
                m_contacts.erase(point.id());
            }
            move(point.id(), point.position() * ratio, controls);
        }
        return true;
    }
    return false;
}

bool PlayerInput::handleKey(const QKeyEvent& event) {
    const int key = keyByPlace(event);
    if (key == Qt::Key_Space) {
        if (!event.isAutoRepeat() && event.type() == QEvent::KeyPress) {
            m_tappedAttack = m_contacts[spaceContact] = {Role::AttackButton};
        } else if (!event.isAutoRepeat()) {
            m_contacts.erase(spaceContact);
        }
        return true;
    }
    const glm::ivec2 direction = directionOf(key);
    const bool isSkill = key >= Qt::Key_1 && key < Qt::Key_1 + static_cast<int>(mostSkills);
    if (direction == glm::ivec2(0) && !isSkill && key != Qt::Key_E) {
        return false;
    }
    if (event.type() == QEvent::KeyRelease) {
        if (!event.isAutoRepeat()) {
            m_heldKeys.erase(key);
        }
    } else if (direction != glm::ivec2(0)) {
        // A repeat counts here, so that a key held since before the game began or had focus still walks.
        m_heldKeys[key] = direction;
        m_tappedKeys = event.isAutoRepeat() ? m_tappedKeys : direction;
    } else if (!event.isAutoRepeat() && isSkill) {
        m_skills.push_back(key - Qt::Key_1);
    } else if (!event.isAutoRepeat()) {
        m_interact = true;
    }
    return true;
}

void PlayerInput::press(int id, QPointF at, const Controls& controls) {
    const auto isIn = [&](QRect rect) { return rect.contains(at.toPoint()); };
    if (const auto skill = std::ranges::find_if(controls.skills, isIn); skill != controls.skills.end()) {
        m_skills.push_back(static_cast<int>(skill - controls.skills.begin()));
    } else if (isIn(controls.interact)) {
        m_interact = true;
    } else if (isIn(controls.pad)) {
        m_contacts[id] = {Role::Pad, at};
    } else {
        m_tappedAttack = m_contacts[id] = {isIn(controls.attack) ? Role::AttackButton : Role::Aim, at};
    }
}

void PlayerInput::move(int id, QPointF at, const Controls& controls) {
    if (const auto found = m_contacts.find(id); found != m_contacts.end()) {
        Contact& contact = found->second;
        contact.at = at;
        contact.direction = contact.role == Role::Pad ? padDirectionAt(at, controls.pad) : glm::ivec2(0);
    }
}

Input PlayerInput::take(const std::function<glm::vec2(QPointF)>& toWorld) {
    glm::ivec2 direction = padDirection();
    for (const auto& [key, way] : m_heldKeys) {
        direction += way;
    }
    const glm::ivec2 tapped = std::exchange(m_tappedKeys, {});
    Input input{.move = glm::sign(m_heldKeys.empty() ? direction + tapped : direction),
                .interact = std::exchange(m_interact, false)};

    std::optional<Contact> attack = std::exchange(m_tappedAttack, std::nullopt);
    for (const auto& [id, contact] : m_contacts) {
        attack = contact.role == Role::Pad ? attack : contact;
    }
    input.attack = attack.has_value();
    if (attack && attack->role == Role::Aim) {
        input.aim = toWorld(attack->at);
    }
    if (!m_skills.empty()) {
        input.skill = m_skills.front();
        m_skills.pop_front();
    }
    return input;
}

void PlayerInput::releaseAll() {
    *this = {};
}

glm::ivec2 PlayerInput::padDirection() const {
    glm::ivec2 direction(0);
    for (const auto& [id, contact] : m_contacts) {
        direction += contact.direction;
    }
    return glm::sign(direction);
}

bool PlayerInput::isAttackButtonHeld() const {
    return std::ranges::any_of(m_contacts,
                               [](const auto& contact) { return contact.second.role == Role::AttackButton; });
}

bool hasTouchScreen() {
    return std::ranges::any_of(QInputDevice::devices(), [](const QInputDevice* device) {
        return device->type() == QInputDevice::DeviceType::TouchScreen;
    });
}

} // namespace sf
