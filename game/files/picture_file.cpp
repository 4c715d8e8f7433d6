#include "game/files/picture_file.h"

#include "game/content/limits.h"
#include "game/files/disk.h"
#include "game/files/picture_bytes.h"

#include <QBuffer>
#include <QColorSpace>
#include <QDirIterator>
#include <QImageReader>
#include <QLoggingCategory>
#include <QTransform>

namespace sf {
namespace {

std::string tooLarge() {
    return "the image is larger than the limit of " + std::to_string(limits::imagePixels / 1'000'000) +
           " megapixels";
}

/// Many programs write a plain gamma of 2.2, or their own copy of the sRGB profile, to mean sRGB. Converting
/// those would move art off the palette by a step or two.
bool meansSrgb(const QColorSpace& space) {
    const QColorSpace srgb(QColorSpace::SRgb);
    const bool isGamma22 = space.transferFunction() == QColorSpace::TransferFunction::Gamma &&
                           std::abs(space.gamma() - 2.2F) < 0.02F;
    const QColorTransform transform =
        (isGamma22 ? space.withTransferFunction(QColorSpace::TransferFunction::SRgb) : space)
            .transformationToColorSpace(srgb);
    return std::ranges::all_of(
        std::to_array<QRgb>({0xff101010, 0xff808080, 0xffc04040, 0xff40c040, 0xff4040c0}), [&](QRgb probe) {
            const QRgb moved = transform.map(probe);
            return std::max({std::abs(qRed(moved) - qRed(probe)), std::abs(qGreen(moved) - qGreen(probe)),
                             std::abs(qBlue(moved) - qBlue(probe))}) <= 1;
        });
}

QImage inSrgb(QImage image) {
    const QColorSpace space = image.colorSpace();
    if (space.isValid() && !meansSrgb(space)) {
        const bool isDeep = image.depth() > 32 || image.format() == QImage::Format_Grayscale16;
        // Without its profile, so that no change of format acts on it.
        image.setColorSpace({});
        image.convertTo(isDeep ? QImage::Format_RGBA64 : QImage::Format_ARGB32);
        image.applyColorTransform(space.transformationToColorSpace(QColorSpace::SRgb));
    }
    image.setColorSpace({});
    return image;
}

QImage withoutKey(QImage image, QRgba64 key) {
    image.convertTo(QImage::Format_RGBA64);
    auto* pixels = reinterpret_cast<QRgba64*>(image.bits());
    std::replace(pixels, pixels + (image.sizeInBytes() / 8), key, QRgba64::fromRgba64(0));
    return image;
}

/// `orientation` is EXIF's.
QImage upright(const QImage& image, int orientation) {
    constexpr std::array turns{0, 0, 180, 180, 270, 90, 90, 270};
    const bool isMirrored = orientation == 2 || orientation == 4 || orientation == 5 || orientation == 7;
    return image.mirrored(isMirrored, false).transformed(QTransform().rotate(turns.at(orientation - 1)));
}

} // namespace

Result<std::vector<QImage>> decodePicture(std::string_view bytes, const std::string& file, Colors colors,
                                          std::size_t mostFrames) {
    [[maybe_unused]] static const bool isSetUp = [] {
        // Our own limit is checked below, and Qt's lower one would only say that it cannot read the file.
        QImageReader::setAllocationLimit(0);
        // The libraries' complaints name no file; ours do.
        QLoggingCategory::setFilterRules("qt.gui.imageio*=false\nqt.gui.icc=false");
        return true;
    }();
    const auto keyed = splitDeepKey(bytes);
    bytes = keyed ? keyed->opaque : bytes;
    QByteArray data = QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size()));
    QBuffer buffer(&data);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    if (!reader.canRead()) {
        return failure(file, bytes.empty() ? "the file is empty" : "this is not an image");
    }
    const QSize size = declaredSizeOf(bytes).value_or(QSize()).expandedTo(reader.size());
    const long long pixels = static_cast<long long>(size.width()) * size.height();
    if (pixels > limits::imagePixels) {
        return failure(file, tooLarge());
    }
    std::vector<QImage> frames;
    const int orientation = pngOrientationOf(bytes);
    for (QImage frame = isCutShort(bytes) ? QImage() : reader.read(); !frame.isNull();
         frame = reader.read()) {
        frame = keyed ? withoutKey(std::move(frame), keyed->key) : frame;
        frame = orientation == 1 ? frame : upright(frame, orientation);
        frames.push_back(colors == Colors::InSrgb ? inSrgb(std::move(frame)) : std::move(frame));
        if (pixels * std::ssize(frames) > limits::imagePixels) {
            return failure(file, tooLarge() + ", over all its frames");
        }
        if (frames.size() == mostFrames || !reader.supportsAnimation() || !reader.canRead()) {
            return frames;
        }
    }
    // Qt offers one more frame than some GIFs have.
    if (!frames.empty() && std::ssize(frames) >= reader.imageCount()) {
        return frames;
    }
    return failure(file, "the image is damaged or cut short");
}

Result<Frames> parsePicture(std::string_view bytes, const std::string& file) {
    return decodePicture(bytes, file, Colors::InSrgb, limits::frames + 1).map([](std::vector<QImage> images) {
        Frames frames;
        for (QImage& image : images) {
            frames.push_back(toBitmap(std::exchange(image, {})));
        }
        return frames;
    });
}

Result<Frames> readPicture(const QString& path) {
    return readFile(path).and_then(
        [&](const std::string& bytes) { return parsePicture(bytes, path.toStdString()); });
}

QStringList picturePatterns() {
    return {"*.png", "*.jpg", "*.jpeg", "*.gif", "*.bmp", "*.webp", "*.tif", "*.tiff"};
}

QStringList picturesAmong(const QStringList& paths) {
    QStringList all;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            all.append(path);
            continue;
        }
        QStringList found;
        for (QDirIterator walk(path, picturePatterns(), QDir::Files, QDirIterator::Subdirectories);
             walk.hasNext();) {
            found.append(walk.next());
        }
        all += inNaturalOrder(found);
    }
    return all;
}

Bitmap toBitmap(const QImage& image) {
    Bitmap bitmap({image.width(), image.height()});
    // In strips, so that a huge picture is not held a third time.
    constexpr int strip = 256;
    for (int top = 0; top < image.height(); top += strip) {
        const QImage part = image.copy(0, top, image.width(), std::min(strip, image.height() - top))
                                .convertToFormat(QImage::Format_RGBA8888);
        for (int y = 0; y < part.height(); ++y) {
            std::copy_n(reinterpret_cast<const Rgba*>(part.constScanLine(y)), part.width(),
                        bitmap.row(top + y));
        }
    }
    return bitmap;
}

QImage toQImage(const Bitmap& bitmap) {
    return QImage(reinterpret_cast<const uchar*>(bitmap.row(0)), bitmap.size().x, bitmap.size().y,
                  QImage::Format_RGBA8888)
        .copy();
}

} // namespace sf
