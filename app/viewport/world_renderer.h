#pragma once

#include "app/viewport/picture.h"

#include <QOpenGLFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>

namespace sf {

/// Draws pictures with OpenGL 3.3. It is made, used and destroyed with one context current.
class WorldRenderer : private QOpenGLFunctions {
public:
    WorldRenderer();
    ~WorldRenderer();
    WorldRenderer(const WorldRenderer&) = delete;
    WorldRenderer& operator=(const WorldRenderer&) = delete;

    /// Clears a target of `size` device pixels and draws. It leaves OpenGL as QPainter expects to find it.
    void draw(const Picture& picture, glm::ivec2 size, bool glow);

private:
    void upload(const Picture& picture);
    void cover(Rect area, int targetHeight);

    QOpenGLShaderProgram m_world;
    QOpenGLShaderProgram m_glow;
    QOpenGLVertexArrayObject m_noVertices;
    std::array<GLuint, 2> m_textures{}; ///< The indices, then the palette.
    glm::ivec2 m_uploadedSize{};
};

} // namespace sf
