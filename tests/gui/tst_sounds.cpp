#include "tests/gui/artist.h"
#include "widgets/sound/soundplayer.h"

#include <QProcess>
#include <QStandardPaths>

namespace peg::test {

class SoundsTest : public QObject
{
    Q_OBJECT

    /// The squares atlas with `step` on its first and last frames, and no players but a test's own.
    struct Studio : Folder {
        Studio()
        {
            write("hero.xml", readFile(file)
                                  .replace(R"(<Frame region="a"/>)",
                                           R"(<Frame region="a"><Event name="step"/></Frame>)")
                                  .replace(R"(<Frame region="c"/>)",
                                           R"(<Frame region="c"><Event name="step"/></Frame>)"));
            qputenv("PATH", QFile::encodeName(path("bin")));
        }
        void addPlayer(const QString &name, const QByteArray &script = {}) const
        {
            const QByteArray noting = R"(printf '%s\n' "$@" >>')" + QFile::encodeName(log) + "'";
            QFile::setPermissions(
                write("bin/" + name, "#!/bin/sh\n" + (script.isEmpty() ? noting : script) + '\n'),
                QFile::ReadOwner | QFile::ExeOwner);
        }
        QStringList played() const
        {
            return QString::fromUtf8(readFile(log)).split(u'\n', Qt::SkipEmptyParts);
        }
        /// Leaves the clip paused at its start.
        void giveSound(Artist &artist) const
        {
            artist.window.files().open({file});
            Artist::press("Space, Home");
            artist.inNextDialog([&](QDialog &) {
                artist.chooseFileNext(sound);
                Artist::click("Choose…");
                Artist::click("Apply");
            });
            artist.useMenu("playback.sounds");
        }

        const QString file = writeSquaresAtlas(*this);
        const QString log = write("played", QByteArray());
        const QString sound = write("left foot's; $1.wav", QByteArray("RIFF....WAVE"));
    };

    static qsizetype running(const Artist &artist)
    {
        return artist.window.findChildren<QProcess *>().size();
    }

    const QByteArray m_path = qgetenv("PATH");
    const QString m_sleep = QStandardPaths::findExecutable("sleep");

private slots:
    void init()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows plays sounds without a program");
#endif
    }
    void cleanup() { qputenv("PATH", m_path); }

    void anEventSoundsWhilePlayingAndAfterALaunch()
    {
        const Studio studio;
        studio.addPlayer("pw-play", "exit 1"); // As without its sound server.
        studio.addPlayer("aplay");
        {
            Artist artist(studio);
            studio.giveSound(artist);
            QVERIFY(!artist.document.isModified());
            Artist::press("End, Home");
            QVERIFY(running(artist) == 0 && studio.played().isEmpty());
            Artist::press("Space");
            QTRY_COMPARE(studio.played(), QStringList{studio.sound});
            QTRY_COMPARE(running(artist), 0);
            artist.clock.advance(150);
            QCOMPARE(running(artist), 0);
            artist.clock.advance(100);
            QTRY_COMPARE(studio.played().size(), 2);
            artist.useMenu("playback.mute");
            artist.clock.advance(100);
            QCOMPARE(running(artist), 0);
            artist.useMenu("playback.mute");
            QCOMPARE(artist.messages(), "");
        }
        Artist artist(studio);
        artist.window.files().open({studio.file});
        artist.clock.advance(250);
        QTRY_VERIFY(studio.played().size() > 2);
    }

    void theStageSoundsItsEvents()
    {
        const Studio studio;
        studio.addPlayer("aplay");
        Artist artist(studio);
        studio.giveSound(artist);
        Artist::press("F5");
        for (int i = 0; i < 20; ++i)
            artist.clock.advance(17);
        QTRY_VERIFY(!studio.played().isEmpty());
    }

    void onlySoManyPlayAtOnce()
    {
        const Studio studio;
        studio.addPlayer("aplay", "exec " + QFile::encodeName(m_sleep) + " 60");
        Artist artist(studio);
        studio.giveSound(artist);
        Artist::press("Space");
        for (int lap = 0; lap < 20; ++lap)
            artist.clock.advance(300);
        QCOMPARE(running(artist), SoundPlayer::mostAtOnce);
        artist.useMenu("playback.mute");
        QCOMPARE(running(artist), 0);
    }

    void whatIsWrongIsSaid()
    {
        const Studio studio;
        Artist artist(studio);
        studio.giveSound(artist);
        Artist::press("Space");
        QVERIFY(artist.messages().contains("none is installed"));
        studio.addPlayer("aplay", "exit 1");
        artist.clock.advance(300);
        QTRY_VERIFY(artist.messages().contains("could not play"));
        studio.write(fileName(studio.sound), QByteArray("OggS"));
        artist.clock.advance(300);
        QTRY_VERIFY(artist.messages().contains("not a WAV file"));
        QFile::remove(studio.sound);
        artist.clock.advance(300);
        QTRY_VERIFY(artist.messages().contains("is missing"));
    }
};

PEG_TEST(SoundsTest)

} // namespace peg::test

#include "tst_sounds.moc"
