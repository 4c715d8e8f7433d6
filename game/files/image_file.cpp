#include "game/files/image_file.h"

#include "game/content/limits.h"
#include "game/files/disk.h"

#include <QBuffer>
#include <QImageReader>

#include <unordered_map>

namespace sf {
namespace {

Result<QImage> decode(const std::string& bytes, const std::string& file) {
    QByteArray data = QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size()));
    QBuffer buffer(&data);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    if (!reader.canRead()) {
        return failure(file, bytes.empty() ? "the file is empty" : "this is not an image");
    }
    const QSize size = reader.size();
    if (static_cast<long long>(size.width()) * size.height() > limits::imagePixels) {
        return failure(file, "the image is larger than the limit of " +
                                 std::to_string(limits::imagePixels / 1'000'000) + " megapixels");
    }
    // Our own limit has been checked, and Qt's lower one would only say that it cannot read the file.
    QImageReader::setAllocationLimit(0);
    QImage image = reader.read();
    if (image.isNull()) {
        return failure(file, "the image is damaged or cut short");
    }
    return image.convertToFormat(QImage::Format_ARGB32);
}

} // namespace

Result<Image> readImage(const QString& path, const Palette& palette, Problems& warnings) {
    const auto source =
        readFile(path).and_then([&](const std::string& bytes) { return decode(bytes, path.toStdString()); });
    if (!source) {
        return failure(source.error());
    }
    Image image({source->width(), source->height()});
    std::unordered_map<QRgb, Index> known;
    int strays = 0;
    for (int y = 0; y < source->height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(source->constScanLine(y));
        for (int x = 0; x < source->width(); ++x) {
            const auto [at, isNew] = known.try_emplace(row[x], transparent);
            if (isNew && qAlpha(row[x]) >= 128) {
                at->second = palette.nearest(rgb(row[x]));
                strays += palette.colors()[at->second] == rgb(row[x]) ? 0 : 1;
            }
            image.row(y)[x] = at->second;
        }
    }
    if (strays > 0) {
        warnings.push_back({.file = path.toStdString(),
                            .cause = "the palette lacks " + std::to_string(strays) +
                                     " of its colours; the nearest are drawn",
                            .severity = Severity::Warning});
    }
    return image;
}

QImage toQImage(const Image& image, const Palette& palette) {
    QList<QRgb> table;
    for (const Rgb color : palette.colors()) {
        table.append(qRgba(color.r, color.g, color.b, table.isEmpty() ? 0 : 255));
    }
    QImage result(image.size().x, image.size().y, QImage::Format_Indexed8);
    result.setColorTable(table);
    for (int y = 0; y < image.size().y; ++y) {
        std::copy_n(image.row(y), image.size().x, result.scanLine(y));
    }
    return result;
}

Result<> writeImage(const QString& path, const Image& image, const Palette& palette) {
    QBuffer buffer;
    if (!buffer.open(QIODevice::WriteOnly) || !toQImage(image, palette).save(&buffer, "PNG")) {
        return failure(path.toStdString(), "cannot be encoded as PNG");
    }
    return writeFile(path, {buffer.data().constData(), static_cast<std::size_t>(buffer.size())});
}

} // namespace sf
