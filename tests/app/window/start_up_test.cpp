#include "tests/app/driver/user.h"

#include <QProcess>
#include <QTemporaryDir>

#include <csignal>

using namespace sf::test;

class StartUpTest : public QObject {
    Q_OBJECT

private slots:
    void withoutOpenGL33TheProgramSaysSoAndDoesNotCrash_data() {
        QTest::addColumn<QString>("variable");
        QTest::addColumn<QString>("value");
        QTest::addColumn<bool>("showsADialog");
        QTest::newRow("an old driver") << "MESA_GL_VERSION_OVERRIDE" << "2.1" << true;
        QTest::newRow("no OpenGL") << "QT_XCB_GL_INTEGRATION" << "none" << true;
        QTest::newRow("offscreen") << "QT_QPA_PLATFORM" << "offscreen" << false;
        QTest::newRow("no display") << "DISPLAY" << "" << false;
    }

    void withoutOpenGL33TheProgramSaysSoAndDoesNotCrash() {
        QFETCH(QString, variable);
        QFETCH(QString, value);
        QFETCH(bool, showsADialog);
        const QTemporaryDir settings;
        for (const QStringList& arguments : {QStringList(), QStringList("play")}) {
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("XDG_CONFIG_HOME", settings.path());
            environment.insert(variable, value);
            QProcess program;
            program.setProcessEnvironment(environment);
            program.start(PROGRAM, arguments);
            QByteArray said;
            program.setReadChannel(QProcess::StandardError);
            while (!said.contains("OpenGL 3.3") && program.waitForReadyRead(60'000)) {
                said += program.readAll();
            }
            QVERIFY2(said.contains("OpenGL 3.3"), said);
            if (showsADialog) {
                program.terminate();
            }
            QVERIFY(program.state() == QProcess::NotRunning || program.waitForFinished());
            QCOMPARE(program.exitCode(), showsADialog ? SIGTERM : 2);
        }
    }
};

WINDOW_TEST_MAIN(StartUpTest)
#include "start_up_test.moc"
