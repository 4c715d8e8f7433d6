#pragma once

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace sf {

/// Does `work` on another thread, and then gives its result to `then` on this one, unless `owner` has gone.
/// `work` must own all that it uses.
template <class Work, class Then>
void inBackground(QObject* owner, Work work, Then then) {
    auto* watcher = new QFutureWatcher<std::invoke_result_t<Work>>(owner);
    QObject::connect(watcher, &QFutureWatcherBase::finished, owner, [watcher, then = std::move(then)] {
        watcher->deleteLater();
        then(watcher->future().takeResult());
    });
    watcher->setFuture(QtConcurrent::run(std::move(work)));
}

} // namespace sf
