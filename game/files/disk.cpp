#include "game/files/disk.h"

#include "game/content/limits.h"

#include <QCollator>
#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace sf {

Result<std::string> readFile(const QString& path) {
    const auto refuse = [&](const std::string& cause) { return failure(path.toStdString(), cause); };
    const QFileInfo info(path);
    if (!info.exists()) {
        return refuse("there is no such file");
    }
    if (!info.isFile()) {
        return refuse(info.isDir() ? "this is a folder, not a file" : "this is not an ordinary file");
    }
    if (std::cmp_greater(info.size(), limits::fileBytes)) {
        return refuse("the file is larger than the limit of " + std::to_string(limits::fileBytes >> 20U) +
                      " MB");
    }
    QFile file(path);
    std::string bytes(static_cast<std::size_t>(info.size()), '\0');
    if (!file.open(QIODevice::ReadOnly) || file.read(bytes.data(), info.size()) != info.size()) {
        return refuse("cannot be read: " + file.errorString().toStdString());
    }
    return bytes;
}

Result<> writeFile(const QString& path, std::string_view bytes) {
    const QFileInfo info(path);
    const auto size = static_cast<qint64>(bytes.size());
    if (info.size() == size && readFile(path) == bytes) {
        return {};
    }
    if (!QDir().mkpath(info.path())) {
        return failure(path.toStdString(), "cannot be written: its folder cannot be made");
    }
    QSaveFile file(path);
    // In Qt 6.4, commit() does not notice that what was still buffered did not fit, and puts the stump in
    // place.
    if (!file.open(QIODevice::WriteOnly) ||
        file.write(bytes.data(), static_cast<qint64>(bytes.size())) != size || !file.flush() ||
        !file.commit()) {
        const bool isKnown = file.error() != QFile::NoError && !file.errorString().startsWith("Unknown");
        return failure(path.toStdString(),
                       "cannot be written: " +
                           (isKnown ? file.errorString().toStdString()
                                    : "the disk is full, or the file would pass a limit on its size"));
    }
    return {};
}

QString digestOfFile(const QString& path) {
    return readFile(path).map(digestOf).value_or(QString());
}

QString digestOf(std::string_view bytes) {
    return QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha1).toHex();
}

QStringList inNaturalOrder(QStringList paths) {
    // In one fixed language, so that the order is the same for everyone.
    QCollator collator{QLocale(QLocale::English)};
    collator.setNumericMode(true);
    paths.sort();
    std::ranges::stable_sort(paths, collator);
    return paths;
}

Result<QString> pathInside(const QString& folder, std::string_view relative) {
    QString path = QDir(folder).filePath(qstr(relative));
    const QString root = QFileInfo(folder).canonicalFilePath();
    QFileInfo existing(QFileInfo(path).absoluteFilePath());
    while (!existing.exists() && !existing.isSymLink() && !existing.isRoot()) {
        existing.setFile(existing.path());
    }
    if (!root.isEmpty() &&
        !(existing.canonicalFilePath() + '/').startsWith(root.endsWith('/') ? root : root + '/')) {
        return failure(path.toStdString(), "a link leads from here out of the campaign's folder");
    }
    return path;
}

} // namespace sf
