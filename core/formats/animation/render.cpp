#include "core/formats/animation/render.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/formats/animation/reel.h"
#include "core/formats/reading/errors.h"
#include "core/formats/writing/retiming.h"
#include "core/imaging/drawing.h"
#include "core/imaging/pixels.h"
#include "core/imaging/shapecolor.h"
#include "core/playback/actions.h"
#include "core/playback/timing.h"

#include <QFileInfo>
#include <QPainter>

namespace peg {

namespace {

QImage enlarged(const QImage &picture, int scale)
{
    if (scale == 1)
        return picture;
    QImage large = blankImage(picture.size() * scale);
    for (int y = 0; y < large.height(); ++y) {
        const QRgb *from = pixelRow(picture, y / scale);
        auto *to = reinterpret_cast<QRgb *>(large.scanLine(y));
        for (int x = 0; x < picture.width(); ++x)
            to = std::fill_n(to, scale, from[x]);
    }
    return large;
}

/// Opaque and not smoothed, so that a GIF needs one more colour for each kind and no more.
void outlineShape(QPainter &painter, const Shape &shape, QPoint corner, int scale)
{
    const QRectF bounds = shape.bounds().normalized().translated(-corner);
    const QRectF area(bounds.topLeft() * scale, bounds.size() * scale);
    const QColor color = shapeColor(shape.name);
    const QRectF picture = painter.window();
    // Far edges are brought near, because painting overflows on huge coordinates.
    const QRectF near = picture.adjusted(-8, -8, 8, 8);
    if (shape.type == Shape::Box) {
        const QRect box = (area & near).toRect();
        if (box.isEmpty())
            return;
        painter.setPen(color);
        painter.drawRect(box.adjusted(0, 0, -1, -1));
    } else if (shape.type == Shape::Circle) {
        painter.setPen(color);
        if (area.intersects(near) && area.width() <= limits::sheetSide)
            painter.drawEllipse(area.toRect().adjusted(0, 0, -1, -1));
    } else if (shape.type == Shape::Polygon) {
        painter.setPen(color);
        if (area.intersects(near) && std::max(area.width(), area.height()) <= limits::sheetSide)
            painter.drawPolygon(QTransform::fromScale(scale, scale)
                                    .map(shape.points.translated(-corner))
                                    .toPolygon());
    } else if (near.contains(area.topLeft())) {
        const QPoint at = area.topLeft().toPoint();
        painter.fillRect(at.x() - 2, at.y(), 5, 1, color);
        painter.fillRect(at.x(), at.y() - 2, 1, 5, color);
    }
}

QImage onBackground(const QImage &picture, std::optional<QRgb> color)
{
    if (!color)
        return picture;
    QImage backed = blankImage(picture.size());
    backed.fill(*color);
    QPainter(&backed).drawImage(0, 0, picture);
    return backed;
}

/// The box around all that a clip draws inside `canvas`; null if that is nothing.
QRect drawnBounds(const Asset &asset, const Offer &shown, const QRect &canvas, bool shapes)
{
    QRect bounds;
    for (const Frame &frame : shown.clip->frames) {
        const Pose pose = poseOf(asset.atlas, *shown.clip, frame, shown.mirrored);
        for (const Quad &quad : pose.quads) {
            const QRect art =
                opaqueBounds(asset.sheetOf(*quad.region).pixels(), quad.placement.sheetArea);
            if (!art.isNull())
                bounds |= pixelRect(quad.placement.sheetToActor.mapRect(QRectF(art)));
        }
        if (!shapes)
            continue;
        for (const Shape &shape : pose.stated()) {
            const double arm = shape.type == Shape::Point ? 3 : 0; // Of its cross.
            const QRectF outline = shape.bounds().normalized().adjusted(-arm, -arm, arm, arm);
            bounds |= (outline & canvas).toAlignedRect();
        }
    }
    return bounds & canvas;
}

/// The part of actor space that the pictures show.
QRect viewOfClip(const Asset &asset, const Offer &shown, const RenderOptions &options)
{
    const Animation &clip = *shown.clip;
    QRect view;
    for (const Frame &frame : clip.frames) {
        if (const QRectF canvas = poseOf(asset.atlas, clip, frame, shown.mirrored).canvas;
            !canvas.isEmpty())
            view |= pixelRect(canvas);
    }
    if (view.isEmpty())
        throw Error(Tr::tr("The clip “%1” has no frames.").arg(clip.name));
    if (options.crop == RenderOptions::Uncropped)
        return view;
    const QRect cropped = options.crop == RenderOptions::ToArt
                              ? drawnBounds(asset, shown, view, options.shapes)
                              : options.area.translated(view.topLeft());
    if (cropped.isEmpty() || !cropped.intersects(view))
        throw Error(Tr::tr("The crop leaves nothing of the clip."));
    return cropped;
}

QImage renderFrame(const Asset &asset, const Pose &pose, const QRect &view,
                   const RenderOptions &options)
{
    QImage picture =
        enlarged(onBackground(drawPose(asset, pose, view), options.background), options.scale);
    if (options.shapes) {
        QPainter painter(&picture);
        for (const Shape &shape : pose.stated())
            outlineShape(painter, shape, view.topLeft(), options.scale);
    }
    return picture;
}

/// Rounds the running total, so that the clip keeps its length, and passes over a frame that would
/// last under `shortest` units. Returns the furthest that a change of frame moved.
double scheduleShots(Reel &reel, const Timing &timing, int shortest)
{
    constexpr qint64 longest = 65'535;
    const double unit = 1000.0 / reel.rate;
    QList<std::pair<int, qint64>> shots;
    qint64 shown = 0;
    double error = 0;
    for (int i = 0; i < timing.stepCount(); ++i) {
        const Timing::Step step = timing.step(i);
        const double end = toMilliseconds(step.end);
        const qint64 length = qRound64(end / unit) - shown;
        const bool isLast = i + 1 == timing.stepCount();
        if (length >= shortest || (isLast && shots.isEmpty())) {
            shots.append({step.frame, std::max<qint64>(length, shortest)});
            shown += shots.last().second;
        } else if (isLast) {
            shots.last().second += length;
            shown += length;
            error = std::max(error, toMilliseconds(step.end - step.start));
        }
        error = std::max(error, std::abs(double(shown) * unit - end));
    }
    for (const auto &[frame, length] : shots) {
        const qint64 parts = (length + longest - 1) / longest;
        limits::requireFrames(reel.shots.size() + parts);
        for (qint64 part = 0; part < parts; ++part)
            reel.shots.append({frame, int(length * (part + 1) / parts - length * part / parts)});
    }
    return error;
}

QByteArray encodeStrip(const Reel &reel)
{
    limits::requireImage(reel.shots.size() * reel.size.width(), reel.size.height());
    QImage strip = blankImage({int(reel.shots.size()) * reel.size.width(), reel.size.height()});
    for (int i = 0; i < reel.shots.size(); ++i)
        copyPixels(strip, {i * reel.size.width(), 0}, reel.draw(i));
    return encodePng(strip);
}

} // namespace

Error cannotEncode(const QString &format)
{
    return Error(Tr::tr("Cannot encode the image as %1.").arg(format));
}

QStringList renderSuffixes()
{
    return {"gif", "apng", "webp", "png"};
}

Exported renderClip(const Asset &asset, const Animation &clip, const QString &path,
                    const RenderOptions &options, Progress &progress, bool mirrored)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (!renderSuffixes().contains(suffix) || options.scale < 1)
        throw cannotEncode(suffix);
    if (!asset.hasArt())
        throw Error(Tr::tr("The sheet is missing."));
    const QRect view = viewOfClip(asset, {&clip, mirrored}, options);
    limits::requireImage(qint64(view.width()) * options.scale,
                         qint64(view.height()) * options.scale);

    Exported result;
    Reel reel{view.size() * options.scale, 1000, options.plays.value_or(clip.loop ? 0 : 1)};
    const Timing timing(clip);
    if (suffix == u"png") {
        for (int i = 0; i < timing.stepCount(); ++i)
            reel.shots.append({timing.step(i).frame, 0});
    } else {
        if (suffix == u"gif")
            reel.rate = 100;
        else if (suffix == u"apng" && clip.tickRate)
            reel.rate = clip.tickRate;
        // Browsers play a delay of 10 ms or less as 100 ms.
        if (const double error = scheduleShots(reel, timing, reel.rate / 100 + 1); error >= 1)
            result.notes.append(timingNote(clip.name, error));
        if (hasLeadIn(clip))
            result.notes.append(leadInNote({clip.name}));
    }
    requireTotalPixels(reel.shots.size() * reel.size.width() * reel.size.height());
    reel.draw = [&](qsizetype shot) {
        progress.report(shot, reel.shots.size());
        const Frame &frame = clip.frames[reel.shots.at(shot).frame];
        return renderFrame(asset, poseOf(asset.atlas, clip, frame, mirrored), view, options);
    };

    if (suffix == u"gif")
        result.files.append({path, encodeGif(reel, result.notes)});
    else if (suffix == u"apng")
        result.files.append({path, encodeApng(reel)});
    else if (suffix == u"webp")
        result.files.append({path, encodeWebp(reel)});
    else
        result.files.append({path, encodeStrip(reel)});
    return result;
}

} // namespace peg
