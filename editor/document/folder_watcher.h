#pragma once

#include "editor/document/document.h"

#include <QTimer>

class QFileSystemWatcher;

namespace sf {

/// Has the document take in what others do to its settings, catalog, palette and zones, once they have
/// stopped.
class FolderWatcher : public QObject {
public:
    /// It waits for as long as `isBusy` says that the designer is in the middle of something.
    FolderWatcher(Document& document, std::function<bool()> isBusy);

private:
    void watch();

    Document* m_document;
    QFileSystemWatcher* m_files;
    QTimer m_delay;
};

/// Makes these, as far as they exist, all that is watched.
void watchOnly(QFileSystemWatcher& watcher, QSet<QString> paths);

} // namespace sf
