#include "core/base/tr.h"
#include "core/checks/changes.h"
#include "core/matching/listmatch.h"
#include "core/playback/placement.h"
#include "core/stage/framedata.h"

#include <cmath>

namespace peg::changes {

namespace {

/// A frame before and after; -1 on the side that lacks it.
using FramePair = std::pair<int, int>;

/// `frame 3`, or `frames 0–2, 5`.
QString framesText(const QList<int> &frames)
{
    QStringList runs;
    for (qsizetype first = 0, last = 0; first < frames.size(); first = ++last) {
        while (last + 1 < frames.size() && frames[last + 1] == frames[last] + 1)
            ++last;
        runs.append(first == last ? QString::number(frames[first])
                                  : QString("%1–%2").arg(frames[first]).arg(frames[last]));
    }
    return (frames.size() == 1 ? Tr::tr("frame %1") : Tr::tr("frames %1")).arg(runs.join(", "));
}

QString flipText(const Frame &frame)
{
    return QString(frame.flipX ? "x" : "") + (frame.flipY ? "y" : "");
}

QString headingText(const Animation &clip)
{
    return clip.heading ? headingName(*clip.heading) : QString();
}

QString loopText(const Animation &clip)
{
    return clip.loop ? Tr::tr("loops instead of playing once")
                     : Tr::tr("plays once instead of looping");
}

struct ClipVersion {
    const Atlas &atlas;
    const Animation &clip;

    Shapes shapesOf(const Frame &frame) const
    {
        const Region *region = atlas.regionOf(frame);
        return region ? effectiveShapes(*region, frame) : frame.shapes;
    }
};

class ClipComparison
{
public:
    ClipComparison(ClipVersion before, ClipVersion after, const RegionMap &regions, int firstFrame)
        : m_old(before), m_new(after), m_regions(regions), m_firstFrame(firstFrame)
    {}

    QStringList phrases() const { return ofAttack() + ofPlayback() + ofFrames(); }

private:
    /// In ticks of `rate`, or in milliseconds if that is 0.
    static QString spanText(double milliseconds, int rate)
    {
        if (!rate)
            return Tr::tr("%1 ms").arg(numberText(milliseconds));
        const qint64 ticks = qRound64(milliseconds * rate / 1000);
        return ticks == 1 ? Tr::tr("1 tick") : Tr::tr("%1 ticks").arg(ticks);
    }

    QString durationText(Flicks time) const
    {
        return spanText(toMilliseconds(time),
                        m_old.clip.tickRate == m_new.clip.tickRate ? m_new.clip.tickRate : 0);
    }

    QStringList ofAttack() const
    {
        const FrameData was = frameData(m_old.atlas, m_old.clip);
        const FrameData now = frameData(m_new.atlas, m_new.clip);
        if (was.reach.has_value() != now.reach.has_value())
            return {now.reach ? Tr::tr("now hits") : Tr::tr("no longer hits")};
        if (!now.reach)
            return {};
        const auto shift = [&](qint64 FrameData::*phase, const QString &less, const QString &more) {
            const double by =
                1000.0 * double(now.*phase) / now.rate - 1000.0 * double(was.*phase) / was.rate;
            if (std::abs(by) < 0.001)
                return QStringList();
            return QStringList{
                (by < 0 ? less : more)
                    .arg(spanText(std::abs(by), was.rate == now.rate ? now.rate : 0))};
        };
        QStringList parts =
            shift(&FrameData::startup, Tr::tr("starts %1 sooner"), Tr::tr("starts %1 later")) +
            shift(&FrameData::active, Tr::tr("lasts %1 less"), Tr::tr("lasts %1 longer"));
        if (const double by = *now.reach - *was.reach; std::abs(by) >= 0.001) {
            parts.append(
                (by < 0 ? Tr::tr("reaches %1 px less far") : Tr::tr("reaches %1 px further"))
                    .arg(numberText(std::abs(by))));
        }
        if (parts.size() > 1) {
            const QString last = parts.takeLast();
            parts = {Tr::tr("%1, and %2").arg(parts.join(Tr::tr(", ", "in a list")), last)};
        }
        if (!parts.isEmpty())
            //: %1 is a list of phrases such as "starts 2 ticks sooner".
            parts.first() = Tr::tr("hit %1").arg(parts.first());
        return parts + shift(&FrameData::recovery, Tr::tr("recovery is %1 shorter"),
                             Tr::tr("recovery is %1 longer"));
    }

    QStringList ofPlayback() const
    {
        const Animation &was = m_old.clip;
        const Animation &now = m_new.clip;
        const auto rateText = [](int rate) { return rate ? QString::number(rate) : QString(); };
        return ofValue(Tr::tr("length"), durationText(Timing(was).length()),
                       durationText(Timing(now).length())) +
               (was.loop == now.loop ? QStringList() : QStringList{loopText(now)}) +
               ofValue(Tr::tr("direction"), directionName(was.direction),
                       directionName(now.direction)) +
               ofValue(Tr::tr("loop start"), QString::number(was.effectiveLoopStart()),
                       QString::number(now.effectiveLoopStart())) +
               ofValue(Tr::tr("tick rate"), rateText(was.tickRate), rateText(now.tickRate)) +
               ofValue(Tr::tr("action"), was.action, now.action) +
               ofValue(Tr::tr("heading"), headingText(was), headingText(now)) +
               ofValue(Tr::tr("next clip"), was.next, now.next) + ofShapes(was.shapes, now.shapes) +
               ofProperties(was.properties, now.properties);
    }

    QStringList ofFrame(int oldIndex, int newIndex) const
    {
        const Frame &was = m_old.clip.frames[oldIndex];
        const Frame &now = m_new.clip.frames[newIndex];
        QStringList phrases;
        if (!now.region || m_regions.value(was.region) != now.region)
            phrases =
                ofValue(Tr::tr("region"), m_old.atlas.regionName(was), m_new.atlas.regionName(now));
        phrases += ofValue(Tr::tr("delay"), durationText(durationOf(m_old.clip, was)),
                           durationText(durationOf(m_new.clip, now))) +
                   ofValue(Tr::tr("flip"), flipText(was), flipText(now)) +
                   ofValue(Tr::tr("offset"), pointText(was.offset), pointText(now.offset)) +
                   ofValue(Tr::tr("root motion"), pointText(was.move), pointText(now.move));
        // What a frame only inherits is reported once, with its region.
        QStringList kinds = kindsIn(was.shapes + now.shapes) + was.without + now.without;
        kinds.removeDuplicates();
        for (const QString &kind : std::as_const(kinds))
            phrases += ofShapes(kind, m_old.shapesOf(was), m_new.shapesOf(now));
        return phrases + ofEvents(was.events, now.events) + ofCancels(was.cancels, now.cancels) +
               ofProperties(was.properties, now.properties);
    }

    /// Lines the frames up, so that an inserted one is not a change to all that follow it.
    QList<FramePair> alignFrames() const
    {
        int oldEnd = int(m_old.clip.frames.size());
        int newEnd = int(m_new.clip.frames.size());
        int start = 0;
        while (start < std::min(oldEnd, newEnd) && ofFrame(start, start).isEmpty())
            ++start;
        while (start < std::min(oldEnd, newEnd) && ofFrame(oldEnd - 1, newEnd - 1).isEmpty()) {
            --oldEnd;
            --newEnd;
        }
        QList<RegionId> was;
        QList<RegionId> now;
        for (int i = start; i < oldEnd; ++i)
            was.append(m_regions.value(m_old.clip.frames[i].region));
        for (int i = start; i < newEnd; ++i)
            now.append(m_new.clip.frames[i].region);

        QList<FramePair> pairs;
        int i = start;
        int j = start;
        const auto pairUpTo = [&](int oldStop, int newStop) {
            while (i < oldStop || j < newStop)
                pairs.append({i < oldStop ? i++ : -1, j < newStop ? j++ : -1});
        };
        const auto isSame = [&](int a, int b) { return int(was[a] == now[b]); };
        for (const auto &[a, b] : alignInOrder(int(was.size()), int(now.size()), isSame)) {
            pairUpTo(start + a, start + b);
            pairs.append({i++, j++});
        }
        pairUpTo(oldEnd, newEnd);
        return pairs;
    }

    QStringList ofFrames() const
    {
        QStringList order;
        QHash<QString, QList<int>> frames;
        for (const auto &[was, now] : alignFrames()) {
            QStringList phrases;
            if (now < 0)
                phrases = {
                    Tr::tr("%1 removed").arg(m_old.atlas.regionName(m_old.clip.frames[was]))};
            else if (was < 0)
                phrases = {Tr::tr("%1 added").arg(m_new.atlas.regionName(m_new.clip.frames[now]))};
            else
                phrases = ofFrame(was, now);
            phrases.removeDuplicates();
            for (const QString &phrase : std::as_const(phrases)) {
                if (!frames.contains(phrase))
                    order.append(phrase);
                frames[phrase].append((now < 0 ? was : now) + m_firstFrame);
            }
        }
        for (QString &phrase : order)
            phrase = framesText(frames[phrase]) + ": " + phrase;
        return order;
    }

    ClipVersion m_old;
    ClipVersion m_new;
    const RegionMap &m_regions;
    int m_firstFrame;
};

} // namespace

QStringList ofClip(const Atlas &oldAtlas, const Animation &before, const Atlas &newAtlas,
                   const Animation &after, const RegionMap &regions, int firstFrame)
{
    return ClipComparison({oldAtlas, before}, {newAtlas, after}, regions, firstFrame).phrases();
}

} // namespace peg::changes
