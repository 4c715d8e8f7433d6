#version 330 core
// One faint light, added to what is there. It is the only thing in the world that is smooth.
uniform mat3 screenToWorld;
uniform vec2 centre;
uniform float radius;
uniform vec3 tint;
out vec4 color;

void main() {
    vec2 offset = ((screenToWorld * vec3(gl_FragCoord.xy, 1.0)).xy - centre) / radius;
    float strength = max(0.0, 1.0 - dot(offset, offset));
    color = vec4(tint * (0.16 * strength * strength), 0.0);
}
