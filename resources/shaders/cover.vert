#version 330 core
// One triangle that covers the viewport; it needs no vertex data.
uniform mat3 clipToPlace;
out vec2 place;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    place = (clipToPlace * vec3(corner, 1.0)).xy;
    gl_Position = vec4(corner, 0.0, 1.0);
}
