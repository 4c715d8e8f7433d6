#version 330 core
// Looks each palette index up, and scales by whole device pixels. Nothing is filtered.
uniform sampler2D indices;
uniform sampler2D palette;
uniform mat3 screenToWorld;
uniform ivec2 shake;
out vec4 color;

void main() {
    ivec2 pixel = ivec2(floor((screenToWorld * vec3(gl_FragCoord.xy, 1.0)).xy)) - shake;
    float index = texelFetch(indices, clamp(pixel, ivec2(0), textureSize(indices, 0) - 1), 0).r;
    color = texelFetch(palette, ivec2(int(index * 255.0 + 0.5), 0), 0);
}
