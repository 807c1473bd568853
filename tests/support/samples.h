#pragma once

#include "tests/support/helpers.h"

namespace peg::test {

/// A folder with a small file of every format: those of tests/fixtures/formats, their two sheets,
/// `layers.aseprite`, `blink.gif` and `walk.webp`.
class Samples : public Folder
{
public:
    Samples();

    /// The upright, untrimmed canvases that the text files call run_1, run_2 and run_10.
    static QList<QImage> run();
};

/// The formats that hold less than an atlas, and have the rest baked in.
QStringList bakedFormats();
/// Runs a format's writer, and writes its files.
Exported exportTo(const QString &format, const Asset &asset, const QString &path);
QString textOf(const Diagnostics &notes);

/// What an export's notes tell the game to set for a clip.
struct NotedSettings {
    QPointF origin;
    double rate = 0; ///< Frames a second; 0 when the notes give none.
};
NotedSettings notedSettings(const Diagnostics &notes, const QString &clip);

/// The part of actor space that pictureAt() shows.
inline constexpr QRect actorView(-40, -40, 80, 80);
/// What a clip shows at a time, when the game draws it with this further origin.
QImage pictureAt(const Asset &asset, const Animation &clip, double milliseconds,
                 QPointF origin = {});

/// The regions of a clip's frames, as `a b c`.
QString frameNames(const Atlas &atlas, const QString &clip);
QList<double> frameDelays(const Atlas &atlas, const QString &clip);

} // namespace peg::test
