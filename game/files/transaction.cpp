#include "game/files/transaction.h"

#include "game/content/schema.h"
#include "game/files/disk.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>

#include <filesystem>

namespace sf {
namespace {

constexpr const char* stagingName = ".stormfall-save";
constexpr const char* planName = "plan.json";
constexpr const char* lockName = "lock";
constexpr int patienceMilliseconds = 3000;

/// Where a link inside the campaign leads, so that the link stays one. A plan may have come with a stranger's
/// campaign, so git's own files are out of bounds too.
Result<QString> targetOf(const QString& folder, const std::string& relative) {
    return pathInside(folder, relative).and_then([&](const QString& path) -> Result<QString> {
        QString real = QFileInfo::exists(path) ? QFileInfo(path).canonicalFilePath() : path;
        QFileInfo parent(QFileInfo(real).path());
        while (!parent.exists()) {
            parent.setFile(parent.path());
        }
        const QString within =
            '/' + QDir(QFileInfo(folder).canonicalFilePath()).relativeFilePath(parent.canonicalFilePath()) +
            '/' + qstr(relative) + '/';
        if (relative.empty() || !objectionTo(relative, Meaning::Image).empty() ||
            within.contains("/.git/", Qt::CaseInsensitive)) {
            return failure(path.toStdString(), "this is no file of the campaign");
        }
        const QFileInfo file(real);
        if (!parent.isDir() || !parent.isWritable() ||
            (file.exists() && (!file.isFile() || !file.isWritable()))) {
            return failure(
                path.toStdString(),
                "cannot be written: it or its folder is read-only, or something else is in its place");
        }
        return real;
    });
}

/// The hidden folder, held against other programs for as long as this lives.
class Staging {
public:
    explicit Staging(const QString& folder)
        : m_folder(folder), m_dir(QDir(folder).filePath(stagingName)), m_lock(m_dir.filePath(lockName)) {
        m_lock.setStaleLockTime(0);
    }
    ~Staging() {
        if (m_lock.isLocked() && !m_dir.exists(planName)) {
            clear();
            m_lock.unlock();
            QDir(m_folder).rmdir(stagingName);
        }
    }
    Staging(const Staging&) = delete;
    Staging& operator=(const Staging&) = delete;

    Result<> take() {
        if (QFileInfo(m_dir.path()).isSymLink() || (!m_dir.exists() && !QDir(m_folder).mkdir(stagingName))) {
            return failure(m_dir.path().toStdString(),
                           "cannot be written: this folder, which a save needs, cannot be made");
        }
        if (!m_lock.tryLock(patienceMilliseconds)) {
            return failure(m_folder.toStdString(), m_lock.error() == QLockFile::LockFailedError
                                                       ? "another program is saving this campaign"
                                                       : "cannot be written: the disk is full or read-only");
        }
        return {};
    }

    Result<> prepare(const FileChanges& changes) {
        clear();
        QJsonArray steps;
        auto done = writeFile(m_dir.filePath(".gitignore"), "*\n");
        for (auto change = changes.begin(); done && change != changes.end(); ++change) {
            const auto& [relative, bytes] = *change;
            const auto target = targetOf(m_folder, relative);
            if (!target) {
                return failure(target.error());
            }
            const QString staged = m_dir.filePath(QString::number(steps.size()));
            if (done = bytes ? writeFile(staged, *bytes) : Result<>(); !done) {
                done.error().file = target->toStdString();
            } else if (bytes && QFileInfo::exists(*target)) {
                QFile::setPermissions(staged, QFile::permissions(*target));
            }
            steps.append(
                QJsonObject{{"file", qstr(relative)}, {"before", digestOfFile(*target)}, {"remove", !bytes}});
        }
        return done ? writeFile(
                          m_dir.filePath(planName),
                          QJsonDocument(QJsonObject{{"format", 1}, {"steps", steps}}).toJson().toStdString())
                    : done;
    }

    /// Safe to run again from any point. The plan stays if there is an error.
    Problems carryOut() {
        if (!m_dir.exists(planName)) {
            return {};
        }
        const auto text = pathInside(m_dir.path(), planName).and_then(readFile);
        const QJsonDocument plan = QJsonDocument::fromJson(QByteArray::fromStdString(text.value_or("")));
        if (plan["format"] != 1) {
            return {{.file = m_dir.filePath(planName).toStdString(),
                     .cause = "a save was interrupted, and its plan cannot be read; remove this folder to "
                              "give it up"}};
        }
        Problems problems;
        const QJsonArray steps = plan["steps"].toArray();
        // Removals come last, so that a renamed zone is never missing under both names.
        for (const bool removes : {false, true}) {
            for (qsizetype i = 0; i < steps.size() && !hasErrors(problems); ++i) {
                if (const QJsonObject step = steps[i].toObject(); step["remove"].toBool() == removes) {
                    take(step, m_dir.filePath(QString::number(i)), problems);
                }
            }
        }
        if (!hasErrors(problems)) {
            m_dir.remove(planName);
        }
        return problems;
    }

private:
    void clear() {
        for (const QString& name : m_dir.entryList(QDir::Files | QDir::Hidden | QDir::System)) {
            if (name != lockName) {
                m_dir.remove(name);
            }
        }
    }

    void take(const QJsonObject& step, const QString& staged, Problems& problems) const {
        const bool removes = step["remove"].toBool();
        const std::string relative = step["file"].toString().toStdString();
        if (!QFileInfo::exists(removes ? QDir(m_folder).filePath(qstr(relative)) : staged)) {
            return;
        }
        auto target = targetOf(m_folder, relative);
        if (!target) {
            problems.push_back(target.error());
            return;
        }
        if (digestOfFile(*target) != step["before"].toString()) {
            problems.push_back(
                {.file = target->toStdString(),
                 .cause = std::string("it changed after a save was interrupted, and was left as it is") +
                          (removes ? "" : "; the saved version is beside it, ending in .unsaved"),
                 .severity = Severity::Warning});
            if (removes) {
                return;
            }
            *target += ".unsaved";
        }
        std::error_code error;
        if (removes) {
            std::filesystem::remove(QFileInfo(QDir(m_folder).filePath(qstr(relative))).filesystemFilePath(),
                                    error);
        } else {
            QDir().mkpath(QFileInfo(*target).path());
            std::filesystem::rename(QFileInfo(staged).filesystemFilePath(),
                                    QFileInfo(*target).filesystemFilePath(), error);
        }
        if (error) {
            problems.push_back({.file = target->toStdString(),
                                .cause = "cannot be replaced: " + error.message() +
                                         "; the save will be completed when the campaign is next opened"});
        }
    }

    QString m_folder;
    QDir m_dir;
    QLockFile m_lock;
};

Result<> firstOf(const Problems& problems) {
    return problems.empty() ? Result<>() : failure(problems.back());
}

} // namespace

Result<> changeTogether(const QString& folder, const FileChanges& changes) {
    if (changes.empty()) {
        return {};
    }
    Staging staging(folder);
    return staging.take()
        .and_then([&] { return firstOf(staging.carryOut()); })
        .and_then([&] { return staging.prepare(changes); })
        .and_then([&] { return firstOf(staging.carryOut()); });
}

Problems finishInterruptedChanges(const QString& folder) {
    if (!QDir(folder).exists(stagingName)) {
        return {};
    }
    Staging staging(folder);
    auto taken = staging.take();
    if (!taken) {
        taken.error().severity = Severity::Warning;
    }
    return taken ? staging.carryOut() : Problems{taken.error()};
}

} // namespace sf
