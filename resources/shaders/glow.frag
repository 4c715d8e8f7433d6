#version 330 core
// One faint light, added to what is there. It is the only thing in the world that leaves the palette.
uniform vec3 tint;
in vec2 place; // In radii from the light's centre.
out vec4 color;

void main() {
    float strength = max(0.0, 1.0 - dot(place, place));
    color = vec4(tint * (0.16 * strength * strength), 0.0);
}
