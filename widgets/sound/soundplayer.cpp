#include "widgets/sound/soundplayer.h"

#include "core/base/tr.h"

#include <QDir>
#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>

#ifdef Q_OS_WIN
#include <qt_windows.h>
// After windows.h, which it needs.
#include <mmsystem.h>
#endif

namespace peg {

QString SoundPlayer::flawOf(const QString &path)
{
    const QString shown = QDir::toNativeSeparators(path);
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return Tr::tr("The sound %1 is missing, or cannot be read.").arg(shown);
    // Some players would play any other file as loud noise.
    const QByteArray head = file.read(12);
    if (!head.startsWith("RIFF") || head.mid(8) != "WAVE")
        return Tr::tr("%1 is not a WAV file.").arg(shown);
    return {};
}

void SoundPlayer::play(const QString &path)
{
    if (const QString flaw = flawOf(path); !flaw.isEmpty()) {
        emit failed(flaw);
        return;
    }
    const QString absolute = QFileInfo(path).absoluteFilePath(); // So never taken for an option.
#ifdef Q_OS_WIN
    if (!PlaySoundW(QDir::toNativeSeparators(absolute).toStdWString().c_str(), nullptr,
                    SND_FILENAME | SND_ASYNC | SND_NODEFAULT))
        playWith({}, absolute);
#else
    if (findChildren<QProcess *>().size() >= mostAtOnce)
        return;
    QStringList programs;
    for (const char *name : {"afplay", "pw-play", "paplay", "aplay"}) {
        if (const QString found = QStandardPaths::findExecutable(name); !found.isEmpty())
            programs.insert(found == m_proven ? 0 : programs.size(), found);
    }
    if (programs.isEmpty())
        emit failed(Tr::tr("Sounds need one of the programs pw-play, paplay and aplay, and none is "
                           "installed."));
    else
        playWith(programs, absolute);
#endif
}

void SoundPlayer::playWith(const QStringList &programs, const QString &path)
{
    if (programs.isEmpty()) {
        emit failed(Tr::tr("The system could not play %1.").arg(QDir::toNativeSeparators(path)));
        return;
    }
    auto *process = new QProcess(this);
    const auto end = [this, process, programs, path](bool played) {
        process->disconnect(this);
        process->deleteLater();
        if (played)
            m_proven = programs.first();
        else
            playWith(programs.mid(1), path);
    };
    connect(process, &QProcess::finished, this, [end](int code) { end(code == 0); });
    connect(process, &QProcess::errorOccurred, this, [end] { end(false); });
    process->setStandardOutputFile(QProcess::nullDevice());
    process->setStandardErrorFile(QProcess::nullDevice());
    process->start(programs.first(), {path});
}

void SoundPlayer::stop()
{
#ifdef Q_OS_WIN
    PlaySoundW(nullptr, nullptr, 0);
#endif
    for (QProcess *process : findChildren<QProcess *>()) {
        process->disconnect(this);
        process->kill();
        process->waitForFinished(1000);
        delete process;
    }
}

} // namespace peg
