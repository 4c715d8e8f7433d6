#version 330 core
// No perspective. Upside down, so that the rows are read back from the top.
uniform float reach;
layout(location = 0) in vec3 at;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 paint;
out vec3 facing;
out vec3 base;

void main() {
    facing = normal;
    base = paint;
    gl_Position = vec4(at.x / reach, -at.y / reach, -at.z / reach, 1.0);
}
