#version 330 core
// A warm light from the top left that wraps round into a violet shade, as on the sprites.
in vec3 facing;
in vec3 base;
out vec4 color;

void main() {
    float lit = smoothstep(-0.5, 0.8, dot(normalize(facing), normalize(vec3(-0.4, 0.5, 0.75))));
    color = vec4(base * mix(vec3(0.66, 0.5, 0.64), vec3(1.08, 1.04, 1.0), lit), 1.0);
}
