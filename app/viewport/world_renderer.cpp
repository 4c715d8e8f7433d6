#include "app/viewport/world_renderer.h"

#include "game/scene/inks.h"

#include <glm/gtc/type_ptr.hpp>
#include <glm/mat3x3.hpp>

namespace sf {
namespace {

void build(QOpenGLShaderProgram& program, const QString& fragment) {
    // Qt prints the compiler's own message if one of these fails.
    program.addShaderFromSourceFile(QOpenGLShader::Vertex, ":/shaders/cover.vert");
    program.addShaderFromSourceFile(QOpenGLShader::Fragment, fragment);
    program.link();
}

glm::vec3 sharesOf(Rgb color) {
    return glm::vec3(color.r, color.g, color.b) / 255.0F;
}

/// OpenGL counts rows from the bottom. It samples at pixel centres, so a whole-number scale never lands
/// on the border between two world pixels; a halving one would, and is nudged off it.
glm::mat3 screenToWorld(const Picture& picture, int targetHeight) {
    const auto step = static_cast<float>(1 / picture.scale);
    const glm::vec2 corner =
        glm::vec2(-picture.origin.x, targetHeight - picture.origin.y) * step + (step > 1 ? 0.5F : 0.0F);
    return {{step, 0, 0}, {0, -step, 0}, {corner, 1}};
}

Rect onScreen(const Picture& picture, Rect world) {
    const auto place = [&](glm::ivec2 point) {
        return picture.origin + glm::ivec2(glm::dvec2(point - picture.frame->view.min) * picture.scale);
    };
    return {place(world.min), place(world.max)};
}

} // namespace

WorldRenderer::WorldRenderer() {
    initializeOpenGLFunctions();
    build(m_world, ":/shaders/world.frag");
    build(m_glow, ":/shaders/glow.frag");
    m_noVertices.create();
    glGenTextures(2, m_textures.data());
    for (const GLuint texture : m_textures) {
        glBindTexture(GL_TEXTURE_2D, texture);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    }
}

WorldRenderer::~WorldRenderer() {
    glDeleteTextures(2, m_textures.data());
}

void WorldRenderer::upload(const Picture& picture) {
    std::array<std::array<std::uint8_t, 4>, Palette::capacity> table{};
    const std::vector<Rgb>& colors = picture.palette->colors();
    for (std::size_t i = 0; i < colors.size(); ++i) {
        const Rgb color = i == transparent ? ink::night : colors[i];
        table.at(i) = {color.r, color.g, color.b, 255};
    }
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, m_textures[1]);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, Palette::capacity, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 table.data());

    const Image& pixels = picture.frame->pixels;
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, m_textures[0]);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    if (std::exchange(m_uploadedSize, pixels.size()) != pixels.size()) {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, pixels.size().x, pixels.size().y, 0, GL_RED, GL_UNSIGNED_BYTE,
                     nullptr);
    }
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, pixels.size().x, pixels.size().y, GL_RED, GL_UNSIGNED_BYTE,
                    pixels.row(0));
    // QPainter's glyphs come out garbled unless this is put back.
    glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
}

void WorldRenderer::cover(Rect area, int targetHeight) {
    if (!area.empty()) {
        glScissor(area.min.x, targetHeight - area.max.y, area.size().x, area.size().y);
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }
}

void WorldRenderer::draw(const Picture& picture, glm::ivec2 size, bool glow) {
    const glm::vec3 night = sharesOf(ink::night);
    // At a fractional scale factor Qt rounds its own viewport down, a pixel short of the framebuffer.
    glViewport(0, 0, size.x, size.y);
    glDisable(GL_SCISSOR_TEST);
    glClearColor(night.r, night.g, night.b, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    if (picture.frame == nullptr || picture.frame->view.empty()) {
        return;
    }
    upload(picture);
    const int height = size.y;
    const glm::mat3 toWorld = screenToWorld(picture, height);
    const Rect view = picture.frame->view;
    const QOpenGLVertexArrayObject::Binder bound(&m_noVertices);
    glDisable(GL_BLEND);
    glEnable(GL_SCISSOR_TEST);

    m_world.bind();
    m_world.setUniformValue("indices", 0);
    m_world.setUniformValue("palette", 1);
    glUniformMatrix3fv(m_world.uniformLocation("screenToWorld"), 1, GL_FALSE, glm::value_ptr(toWorld));
    glUniform2i(m_world.uniformLocation("shake"), picture.shake.x, picture.shake.y);
    cover(onScreen(picture, view), height);

    if (glow) {
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE);
        m_glow.bind();
        glUniformMatrix3fv(m_glow.uniformLocation("screenToWorld"), 1, GL_FALSE, glm::value_ptr(toWorld));
        for (const Light& light : picture.frame->lights) {
            const glm::ivec2 at = light.at + picture.shake;
            glUniform2fv(m_glow.uniformLocation("centre"), 1, glm::value_ptr(glm::vec2(at - view.min)));
            glUniform3fv(m_glow.uniformLocation("tint"), 1, glm::value_ptr(sharesOf(light.color)));
            m_glow.setUniformValue("radius", static_cast<float>(light.radius));
            cover(onScreen(picture, Rect{at, at}.grown(light.radius).clippedTo(view)), height);
        }
        glDisable(GL_BLEND);
    }
    glDisable(GL_SCISSOR_TEST);
    glUseProgram(0);
}

} // namespace sf
