#pragma once

#include <QRgba64>
#include <QSize>

#include <optional>
#include <string>
#include <string_view>

// What Qt's readers do not tell about a picture file.

namespace sf {

/// Whether a JPEG, GIF or BMP stops before its end. Qt fills in what is missing and says nothing.
[[nodiscard]] bool isCutShort(std::string_view bytes);

/// The size in a PNG's header, which Qt does not give for one that it will refuse; or how far a GIF's
/// frames reach, which Qt goes by where the header says 0.
[[nodiscard]] std::optional<QSize> declaredSizeOf(std::string_view bytes);

struct KeyedPng {
    std::string opaque; ///< The file without its key.
    QRgba64 key;        ///< The colour that stands for clear.
};

/// Qt 6.4 garbles a PNG that has 16 bits a channel and a key colour. For such a file, this gives the two
/// apart.
[[nodiscard]] std::optional<KeyedPng> splitDeepKey(std::string_view bytes);

/// The EXIF orientation, from 1 to 8, in a PNG's `eXIf` chunk; otherwise 1. Qt reads only JPEG's and TIFF's.
[[nodiscard]] int pngOrientationOf(std::string_view bytes);

} // namespace sf
