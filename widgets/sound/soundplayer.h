#pragma once

#include <QObject>
#include <QStringList>

namespace peg {

/// Plays WAV files through what the system has, which spares the packages Qt Multimedia.
class SoundPlayer : public QObject
{
    Q_OBJECT

public:
    /// Further sounds are left out until one ends. On Windows each takes over from the last.
    static constexpr int mostAtOnce = 6;

    using QObject::QObject;
    ~SoundPlayer() override { stop(); }
    Q_DISABLE_COPY_MOVE(SoundPlayer)

    /// Why a file cannot be played; empty if it can.
    static QString flawOf(const QString &path);
    void play(const QString &path);
    void stop();

signals:
    void failed(const QString &reason);

private:
    /// Goes on to the next of `programs` when one fails, as one without its sound server does.
    void playWith(const QStringList &programs, const QString &path);

    QString m_proven; ///< The program that last played a sound to its end.
};

} // namespace peg
