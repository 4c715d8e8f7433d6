#include "app/devices/speaker.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QMediaDevices>
#include <QTimer>

namespace sf {
namespace {

/// Qt's own default, about 145 ms, puts a sword's sound well after its swing.
constexpr qint64 bufferMicroseconds = 48'000;
constexpr int refillMilliseconds = 6;

/// Keeps a sink's buffer full for as long as `owner` lives. It runs in the owner's thread.
void feed(QObject* owner, const QAudioDevice& device, Mixer& mixer) {
    QAudioFormat format;
    format.setSampleRate(sampleRate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    auto* sink = new QAudioSink(device, format, owner);
    sink->setBufferSize(format.bytesForDuration(bufferMicroseconds));
    QIODevice* output = sink->start();
    if (output == nullptr) {
        return;
    }
    auto* timer = new QTimer(sink);
    QObject::connect(timer, &QTimer::timeout, output, [sink, output, &mixer] {
        const bool isOpen = sink->state() != QAudio::StoppedState;
        std::vector<std::int16_t> samples(
            isOpen
                ? static_cast<std::size_t>(std::max<qsizetype>(sink->bytesFree(), 0)) / sizeof(std::int16_t)
                : 0);
        if (!samples.empty()) {
            mixer.mix(samples);
            output->write(reinterpret_cast<const char*>(samples.data()),
                          static_cast<qint64>(std::span(samples).size_bytes()));
        }
    });
    timer->setTimerType(Qt::PreciseTimer);
    timer->start(refillMilliseconds);
}

} // namespace

Speaker::Speaker() {
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull()) {
        return;
    }
    auto* owner = new QObject;
    owner->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::started, owner,
                     [this, owner, device] { feed(owner, device, m_mixer); });
    QObject::connect(&m_thread, &QThread::finished, owner, &QObject::deleteLater);
    m_thread.start(QThread::HighPriority);
}

Speaker::~Speaker() {
    m_thread.quit();
    m_thread.wait();
}

} // namespace sf
