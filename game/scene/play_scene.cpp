#include "game/scene/play_scene.h"

#include "game/action/combat.h"
#include "game/action/interaction.h"
#include "game/action/ticks.h"
#include "game/scene/ground.h"
#include "game/scene/hud_model.h"
#include "game/scene/inks.h"
#include "game/scene/pixel_font.h"

#include <utility>

namespace sf {
namespace {

constexpr int swingPoseTicks = 12;
constexpr int hurtPoseTicks = 10;
/// The nearest enemy within this range shows its name. All of them at once would bury the fight.
constexpr float namingRange = 70;
/// Nearer than this, its name would cover the hero.
constexpr float closeQuarters = 22;

void drawBar(Canvas& canvas, Rect bar, float share, Rgb full, Rgb empty) {
    canvas.fill(bar.grown(1), canvas.ink(ink::outline));
    canvas.fill(bar, canvas.ink(empty));
    const auto width = static_cast<int>(std::ceil(share * static_cast<float>(bar.size().x)));
    canvas.fill(Rect::sized(bar.min, {width, bar.size().y}), canvas.ink(full));
}

} // namespace

PlayScene::PlayScene(const World& world, const Art& art)
    : m_world(&world), m_art(&art), m_stage(buildStage()), m_stagedRevision(world.revision) {
    advance();
}

void PlayScene::advance() {
    if (std::exchange(m_stagedRevision, m_world->revision) != m_world->revision) {
        m_stage = buildStage();
    }
    m_effects.advance(*m_world);
    m_toasts.advance(m_world->events);
}

Stage PlayScene::buildStage() const {
    const World& world = *m_world;
    return {*world.campaign, *m_art, *world.visit.zone, world.visit.present,
            [&](const Object& object) -> std::string_view {
                return world.openChests.contains(&object)
                           ? "open"
                           : clipInStory(object,
                                         [&](const Condition& condition) { return world.holds(condition); });
            }};
}

Rect PlayScene::view() const {
    const glm::ivec2 canvas = m_world->settings().canvas;
    const glm::ivec2 spare = m_stage.bounds().size() - canvas;
    const glm::ivec2 following =
        glm::clamp(nearestPixel(m_world->hero.foot) - canvas / 2, glm::ivec2(0), glm::max(spare, 0));
    return Rect::sized(following + glm::min(spare, 0) / 2, canvas);
}

Figure PlayScene::heroFigure() const {
    const Hero& hero = m_world->settings().hero;
    const HeroState& state = m_world->hero;
    const int sinceSwing = ticksIn(hero.attack.cooldown) - state.attackCooldown;
    const bool swinging = state.attackCooldown > 0 && sinceSwing < swingPoseTicks;
    const bool hurt =
        state.invulnerable > 0 && ticksIn(hero.invulnerability) - state.invulnerable < hurtPoseTicks;
    std::string_view clip = state.walking ? "walk" : "idle";
    if (swinging || hurt) {
        clip = swinging ? "attack" : "hurt";
    }
    Figure figure = figureOf(hero.look, *m_art, clip, nearestPixel(state.foot));
    if (swinging) {
        // A swing plays once from its start, rather than looping with the clock.
        figure.firstFrame += sinceSwing * std::exchange(figure.frameCount, 1) / swingPoseTicks;
    }
    figure.mirrored = state.facing.x < 0;
    if (state.invulnerable % 12 >= 9) {
        figure.tint = m_art->palette.nearest(ink::pale);
    }
    return figure.scaled(m_stage.scaleOfWalker(state.foot));
}

Figure PlayScene::enemyFigure(const Enemy& enemy) const {
    Figure figure = figureOf(enemy.type->look, *m_art, "idle", nearestPixel(enemy.foot));
    figure.mirrored = enemy.facesLeft;
    figure.phase = static_cast<unsigned>(enemy.serial) * 23;
    if (enemy.reeling > 4) {
        figure.tint = m_art->palette.nearest(ink::pale);
    }
    return figure.scaled(m_stage.scaleOfWalker(enemy.foot));
}

std::vector<Rect> PlayScene::characterBounds() const {
    std::vector<Rect> bounds{heroFigure().bounds()};
    for (const Enemy& enemy : m_world->visit.enemies) {
        bounds.push_back(enemyFigure(enemy).bounds());
    }
    return bounds;
}

Frame PlayScene::draw() const {
    const World& world = *m_world;
    std::vector<Figure> actors;
    for (const Follower& follower : world.followers) {
        actors.push_back(figureOf(follower.companion->look, *m_art, "idle", nearestPixel(follower.foot))
                             .scaled(m_stage.scaleOfWalker(follower.foot)));
        actors.back().mirrored = world.hero.facing.x < 0;
    }
    for (const Enemy& enemy : world.visit.enemies) {
        actors.push_back(enemyFigure(enemy));
    }
    actors.push_back(heroFigure());
    return m_stage.draw(view(), world.tick, std::move(actors), [&](Canvas& canvas, Frame& frame) {
        drawMotes(canvas, world.campaign->catalog.theme(world.visit.zone->theme), m_stage.bounds(),
                  world.tick);
        drawEnemyMarks(canvas, frame);
        drawHeroMarks(canvas, frame);
        m_effects.draw(canvas, m_stage.bounds(), frame.captions);
    });
}

void PlayScene::drawEnemyMarks(Canvas& canvas, Frame& frame) const {
    for (const SpawnWarning& warning : m_world->visit.warnings) {
        const float closing = 1 - readiness(warning.left, warning.spawner->delay);
        drawTurningRing(canvas, warning.foot, {9, 4.5F}, m_world->tick, canvas.ink(ink::danger));
        drawTurningRing(canvas, warning.foot, glm::vec2(9, 4.5F) * closing, m_world->tick,
                        canvas.ink(ink::danger));
    }
    const Enemy* nearest = nearestEnemy(*m_world, m_world->hero.foot, namingRange);
    for (const Enemy& enemy : m_world->visit.enemies) {
        const Rect picture = enemyFigure(enemy).bounds();
        const glm::ivec2 size = enemy.type->boss ? glm::ivec2(picture.size().x + 8, 3) : glm::ivec2(12, 1);
        const Rect bar = Rect::sized(
            {picture.min.x + ((picture.size().x - size.x) / 2), picture.min.y - 2 - size.y}, size);
        drawBar(canvas, bar, static_cast<float>(enemy.hp) / static_cast<float>(enemy.type->hp), ink::danger,
                ink::drained);
        if (!enemy.source->name.empty()) {
            drawCaption(canvas, labelOver(bar, enemy.source->name, ink::pale), m_stage.bounds(),
                        frame.captions);
        } else if (&enemy == nearest && glm::distance(enemy.foot, m_world->hero.foot) > closeQuarters) {
            drawCaption(canvas, labelOver(bar, enemy.type->title(), ink::lavender), m_stage.bounds(),
                        frame.captions);
        }
    }
}

void PlayScene::drawHeroMarks(Canvas& canvas, Frame& frame) const {
    const World& world = *m_world;
    if (world.hero.attackCooldown > 0) {
        drawBar(canvas, Rect::sized(nearestPixel(world.hero.foot) + glm::ivec2(-5, 3), {10, 1}),
                readiness(world.hero.attackCooldown, world.settings().hero.attack.cooldown), ink::pale,
                ink::outline);
    }
    if (const Object* target = interactionTarget(world)) {
        // A key cap at the target's foot, on the side away from the hero, where it hides no label and no
        // face.
        const int side = world.hero.foot.x > static_cast<float>(target->x) ? -1 : 1;
        const Rect picture = m_stage.figureOf(*target).bounds();
        const Caption key{"E",
                          {target->x + (side * std::min(14, (picture.size().x / 2) + 4)),
                           target->y - 3 - (world.tick / 30 % 2)},
                          ink::quest};
        const Rect inside = m_stage.bounds().grown(-3);
        const Rect letter = captionBounds(key, inside);
        const Rect cap{letter.min - glm::ivec2(2, 1), letter.max + glm::ivec2(2, 0)};
        canvas.fill(cap, canvas.ink(ink::outline));
        drawCaption(canvas, key, inside, frame.captions);
        canvas.outline(cap, canvas.ink(ink::quest));
    }
}

} // namespace sf
