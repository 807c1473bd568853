#pragma once

#include "core/playback/spriteplayer.h"

namespace peg {

/// One pass through a clip, counted in its own ticks, or in 60ths of a second if it states none.
/// A tick belongs to the frame that shows when it starts. A `hit` frame that lies between two ticks
/// counts at the later one, as it does in a game.
struct FrameData {
    int rate = defaultRate;
    qint64 startup = 0;  ///< Before the first `hit` shape; the whole clip if it has none.
    qint64 active = 0;   ///< From there to the end of the last `hit` shape.
    qint64 recovery = 0; ///< After that.
    /// How far along its heading from its start the clip's `hit` shapes get, with root motion.
    /// None for a clip that has no `hit` shape.
    std::optional<double> reach;
    /// The ticks of each unbroken run of `hit` frames, with those of the gaps between them.
    QList<qint64> runs;
    std::optional<double> damage; ///< That the runs' `damage` properties add up to.
    /// The ticks by which the last run's `hitStun` outlasts the clip, if that lands at once.
    std::optional<qint64> advantage;

    /// `5(9)5`.
    QString runsText() const;
    qint64 total() const { return startup + active + recovery; }
    bool operator==(const FrameData &) const = default;
};

FrameData frameData(const Atlas &atlas, const Animation &clip);

/// A custom property as a number.
std::optional<double> numberOf(const Element &element, QStringView property);
/// `kick`, or `kick on hit`.
QString cancelText(const Cancel &cancel);
/// The distinct ones of its frames.
QList<Cancel> cancelsOf(const Animation &clip);

/// One row of a character's frame data.
struct Attack {
    ClipId clip;
    QString name;
    FrameData data;
    QStringList cancels;
};
/// Each clip that has a `hit` shape. An action has one row, unless its sides differ.
QList<Attack> attacksOf(const Atlas &atlas, const std::optional<QString> &character = {});
/// With a heading row. No spreadsheet takes a name in it for a formula.
QByteArray attacksAsCsv(const QList<Attack> &attacks);

/// The first tick that starts at or after `time`.
constexpr qint64 firstTickFrom(Flicks time, int rate)
{
    return time.count() <= 0 ? 0 : tickAt(time - Flicks(1), rate) + 1;
}

/// One side of a bout, at one tick.
struct Fighter {
    QPointF position;
    Pose pose;
    Shapes shapes; ///< In the world. An attacker's include the hits that the tick passed over.
};

/// Each `player` holds that side's clip. They stand as in spar().
Fighter attackerAt(const Atlas &atlas, SpritePlayer player, qint64 tick, int rate);
Fighter defenderAt(const Atlas &atlas, SpritePlayer player, qint64 tick, int rate, double distance);

struct Sparring {
    FrameData attack;
    /// The first of the attacker's ticks, from 0, at which a `hit` of its overlaps a `hurt`.
    std::optional<qint64> contact;
};

/// The attacker faces right at x=0 and plays one pass. The defender faces left at x=`distance`.
/// Both start together, move by their root motion, and pass through each other.
Sparring spar(const Atlas &atlas, const Animation &attacker, const Animation &defender,
              double distance);

} // namespace peg
