#include "editor/document/recovery.h"

#include "editor/document/kept_edits.h"
#include "game/files/disk.h"

#include <QStandardPaths>
#include <QUuid>
#include <QtConcurrentRun>

namespace sf {
namespace {

constexpr const char* suffix = ".edits";
constexpr const char* lockSuffix = ".lock";

} // namespace

Recovery::Recovery(Document& document) : m_document(&document) {
    m_delay.setSingleShot(true);
    m_delay.setInterval(delay);
    const auto soon = [this] {
        if (!m_delay.isActive()) {
            m_delay.start();
        }
    };
    connect(&m_delay, &QTimer::timeout, this, [this, soon] {
        m_writing.isRunning() ? soon() : m_writing.setFuture(QtConcurrent::run(keeping()));
    });
    connect(&m_writing, &QFutureWatcherBase::finished, this, [this] {
        if (const Result<> kept = m_writing.result(); !kept) {
            emit failed(qstr(describe(kept.error())));
        }
    });
    connect(&document, &Document::changed, this, soon);
    connect(&document.history(), &QUndoStack::cleanChanged, this, soon);
    connect(&document, &Document::saved, this, &Recovery::forget);
    connect(&document, &Document::opened, this, &Recovery::forget);
}

Recovery::~Recovery() {
    m_writing.waitForFinished();
}

QString Recovery::folder() const {
    const QFileInfo campaign(m_document->path());
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/stormfall/recovery/" +
           campaign.fileName().left(50) + '-' + digestOf(campaign.canonicalFilePath().toStdString()).left(8);
}

QStringList Recovery::leftovers() const {
    QStringList files;
    for (const QFileInfo& file :
         QDir(folder()).entryInfoList({QString("*") + suffix}, QDir::Files, QDir::Time | QDir::Reversed)) {
        QLockFile lock(file.filePath() + lockSuffix);
        lock.setStaleLockTime(0);
        if (file.filePath() != m_file && (lock.tryLock(0) || lock.error() != QLockFile::LockFailedError)) {
            files.append(file.filePath());
        }
    }
    return files;
}

Result<> Recovery::restore(const QString& leftover) {
    // It holds pictures and several zones, so the limit on a file's size is not for it.
    QFile file(leftover);
    if (!file.open(QIODevice::ReadOnly)) {
        return failure(leftover.toStdString(), "cannot be read: " + file.errorString().toStdString());
    }
    auto restored = restoreEdits(*m_document, file.readAll().toStdString());
    if (!restored) {
        restored.error().file = leftover.toStdString();
    } else if (keep()) {
        file.remove();
    }
    return restored;
}

std::function<Result<>()> Recovery::keeping() {
    if (!m_document->isModified()) {
        forget();
        return [] { return Result<>(); };
    }
    if (m_file.isEmpty()) {
        QDir().mkpath(folder());
        m_file = folder() + '/' + QUuid::createUuid().toString(QUuid::Id128) + suffix;
        m_lock.emplace(m_file + lockSuffix).tryLock(0);
    }
    return [file = m_file, bytes = unsavedEditsOf(*m_document)] { return writeFile(file, bytes()); };
}

Result<> Recovery::keep() {
    m_writing.waitForFinished();
    return keeping()();
}

void Recovery::forget() {
    m_writing.waitForFinished();
    m_delay.stop();
    if (const QString file = std::exchange(m_file, {}); !file.isEmpty()) {
        QFile::remove(file);
        m_lock.reset();
        QDir().rmdir(QFileInfo(file).path());
    }
}

} // namespace sf
