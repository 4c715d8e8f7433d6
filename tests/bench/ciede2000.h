#pragma once

#include <glm/trigonometric.hpp>
#include <glm/vec3.hpp>

#include <cmath>

namespace sf::test {

/// The CIE's colour difference of 2000, between two CIELAB colours.
inline double ciede2000(glm::dvec3 one, glm::dvec3 other) {
    const auto vividness = [](double chroma) {
        return std::sqrt(std::pow(chroma, 7) / (std::pow(chroma, 7) + std::pow(25, 7)));
    };
    const double stretch =
        1.5 - (vividness((std::hypot(one.y, one.z) + std::hypot(other.y, other.z)) / 2) / 2);
    const auto chromaOf = [&](glm::dvec3 lab) { return std::hypot(lab.y * stretch, lab.z); };
    const auto hueOf = [&](glm::dvec3 lab) { return glm::degrees(std::atan2(lab.z, lab.y * stretch)); };
    const double turn = std::remainder(hueOf(other) - hueOf(one), 360);
    const double hue = std::fmod(hueOf(one) + (turn / 2) + 720, 360);
    const double chroma = (chromaOf(one) + chromaOf(other)) / 2;
    const double fromMiddle = std::pow(((one.x + other.x) / 2) - 50, 2);
    const auto wave = [&](double times, double shift) {
        return std::cos(glm::radians((times * hue) + shift));
    };
    const double hueWeight =
        1 - (0.17 * wave(1, -30)) + (0.24 * wave(2, 0)) + (0.32 * wave(3, 6)) - (0.2 * wave(4, -63));
    const double l = (other.x - one.x) / (1 + (0.015 * fromMiddle / std::sqrt(20 + fromMiddle)));
    const double c = (chromaOf(other) - chromaOf(one)) / (1 + (0.045 * chroma));
    const double h = 2 * std::sqrt(chromaOf(one) * chromaOf(other)) * std::sin(glm::radians(turn / 2)) /
                     (1 + (0.015 * chroma * hueWeight));
    const double blueTwist =
        -2 * vividness(chroma) * std::sin(glm::radians(60 * std::exp(-std::pow((hue - 275) / 25, 2))));
    return std::sqrt((l * l) + (c * c) + (h * h) + (blueTwist * c * h));
}

} // namespace sf::test
