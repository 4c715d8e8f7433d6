#include "game/content/look_schema.h"
#include "game/content/schemas.h"

namespace sf {

// One field a line.
// clang-format off

template <>
const Schema& schemaOf<Clip>() {
    static const Schema schema = describeRecord<Clip>("clip", {{
        idField<Clip>(),
        field<&Clip::first>({.key = "first", .label = "First frame", .max = 255, .always = true}),
        field<&Clip::count>({.key = "count", .label = "Frames", .min = 1, .max = 256, .always = true}),
        field<&Clip::fps>({.key = "fps", .label = "Frames a second", .max = 60}),
    }});
    return schema;
}

template <>
const Schema& schemaOf<Glow>() {
    static const Schema schema = describeRecord<Glow>("glow", {{
        field<&Glow::color>({.key = "color", .label = "Colour", .always = true}),
        field<&Glow::radius>({.key = "radius", .label = "Radius", .max = 256, .always = true}),
    }});
    return schema;
}

template <>
const Schema& schemaOf<Type>() {
    static const Schema schema = describeRecord<Type>("type", {{
        idField<Type>(),
        field<&Type::kind>({.key = "kind", .label = "Kind", .required = true}),
        nameField<&Type::name>(),
        field<&Type::isDefault>({.key = "default", .label = "Default", .help = "Used by objects of this kind that name no type"}),
    }, lookFields<&Type::look>(), {
        imageField<&Type::card>("card", "Card"),
        field<&Type::footprint>({.key = "footprint", .label = "Footprint", .help = "Width and depth of the solid base, or of an enemy's body", .max = 1024}),
        field<&Type::hp>({.key = "hp", .label = "HP", .min = 1, .kinds = only(Kind::Enemy), .always = true}),
        field<&Type::damage>({.key = "damage", .label = "Contact damage", .kinds = only(Kind::Enemy), .always = true}),
        field<&Type::defense>({.key = "defense", .label = "Defence", .kinds = only(Kind::Enemy)}),
        field<&Type::speed>({.key = "speed", .label = "Speed", .help = "Pixels a second", .max = 600, .kinds = only(Kind::Enemy), .always = true}),
        field<&Type::sight>({.key = "sight", .label = "Sight", .help = "Chases a hero who is this near", .max = 8192, .kinds = only(Kind::Enemy), .always = true}),
        field<&Type::score>({.key = "score", .label = "Score", .kinds = only(Kind::Enemy)}),
        field<&Type::boss>({.key = "boss", .label = "Boss", .help = "Has a large health bar, and is not counted by spawners", .kinds = only(Kind::Enemy)}),
        field<&Type::color>({.key = "color", .label = "Burst colour", .kinds = only(Kind::Enemy)}),
        field<&Type::shout>({.key = "shout", .label = "Words at defeat", .kinds = only(Kind::Enemy)}),
    }});
    return schema;
}

template <>
const Schema& schemaOf<Theme>() {
    static const Schema schema = describeRecord<Theme>("theme", {{
        idField<Theme>(),
        nameField<&Theme::name>(),
        field<&Theme::ground>({.key = "ground", .label = "Ground", .always = true}),
        imageField<&Theme::texture>("texture", "Texture"),
        field<&Theme::specks>({.key = "specks", .label = "Specks"}),
        field<&Theme::border>({.key = "border", .label = "Border"}),
        field<&Theme::motes>({.key = "motes", .label = "Motes"}),
    }});
    return schema;
}

template <>
const Schema& schemaOf<Material>() {
    static const Schema schema = describeRecord<Material>("material", {{
        idField<Material>(),
        nameField<&Material::name>(),
        field<&Material::symbol>({.key = "symbol", .label = "Symbol", .meaning = Meaning::Symbol, .required = true}),
        field<&Material::color>({.key = "color", .label = "Colour", .always = true}),
        imageField<&Material::texture>("texture", "Texture"),
        field<&Material::frames>({.key = "frames", .label = "Frames", .min = 1, .max = 256}),
        field<&Material::edge>({.key = "edge", .label = "Edge"}),
        field<&Material::face>({.key = "face", .label = "Face", .help = "A drop along the lower edge, as on a cliff"}),
        field<&Material::solid>({.key = "solid", .label = "Solid"}),
    }});
    return schema;
}

template <>
const Schema& schemaOf<Catalog>() {
    static const Schema schema = describeRecord<Catalog>("catalog", {{
        field<&Catalog::themes>({.key = "themes", .label = "Themes", .block = true, .sorted = true}),
        field<&Catalog::materials>({.key = "materials", .label = "Materials", .block = true, .sorted = true}),
        field<&Catalog::types>({.key = "types", .label = "Types", .always = true, .block = true, .sorted = true}),
    }});
    return schema;
}

// clang-format on

} // namespace sf
