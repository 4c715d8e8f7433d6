#version 330 core
// Looks each palette index up. Both textures are unfiltered.
// On software OpenGL, texture() takes about half the time of texelFetch().
uniform sampler2D indices;
uniform sampler2D palette;
in vec2 place; // From 0 to 1 across the frame.
out vec4 color;

void main() {
    float index = texture(indices, place).r * 255.0;
    color = texture(palette, vec2((index + 0.5) / 256.0, 0.5));
}
