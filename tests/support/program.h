#pragma once

#include <QDir>
#include <QProcess>

namespace sf::test {

struct Run {
    int status = -1; ///< Stays so if the program crashed or hung.
    std::string out;
    std::string errors;
};

/// Runs the real program where there is no display.
inline Run stormfall(const QStringList& arguments, const QString& folder = QDir::tempPath(),
                     const QString& program = PROGRAM) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    // A hundred games take most of a minute under the sanitizers.
    const bool ended = process.waitForFinished(240'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

} // namespace sf::test
