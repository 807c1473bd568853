#include "core/imaging/outfit.h"

#include "core/base/tr.h"
#include "core/imaging/pixels.h"

#include <span>

#include <QColorSpace>

namespace peg {

namespace {

void layOver(QImage &under, const QImage &over, Progress *progress)
{
    const QSize size = under.size().boundedTo(over.size());
    for (int y = 0; y < size.height(); ++y) {
        if (progress)
            progress->throwIfCancelled();
        auto *row = reinterpret_cast<QRgb *>(under.scanLine(y));
        if (!row)
            throw std::bad_alloc();
        std::transform(pixelRow(over, y), pixelRow(over, y) + size.width(), row, row, pixelOver);
    }
}

} // namespace

Asset dressed(const Asset &asset, const Outfit &outfit, Progress *progress)
{
    Asset flat = asset;
    flat.atlas.skins.clear();
    flat.others.removeIf([](const std::pair<const SheetKey &, Sheet &> &entry) {
        return !entry.first.skin.isEmpty();
    });
    const QStringList order = drawingOrder(asset.atlas, outfit);
    if (order == QStringList{QString()})
        return flat;
    flat.atlas.colorKey.reset();
    for (int page = 0; page < asset.atlas.pageCount(); ++page) {
        const QSize size = asset.sheetAt({{}, page}).size();
        // A skin that is worn alone is not even copied.
        const Sheet &lowest = asset.sheetAt({order.first(), page});
        const bool fits = lowest.size() == size;
        QImage pixels = fits ? lowest.pixels() : blankImage(size);
        for (const QString &skin : order.mid(fits ? 1 : 0))
            layOver(pixels, asset.sheetAt({skin, page}).pixels(), progress);
        flat.setSheet({{}, page}, Sheet(pixels));
    }
    return flat;
}

void requireOutfit(const Asset &asset, const Outfit &outfit)
{
    for (const QString &name : outfit) {
        if (!asset.atlas.skinNamed(name)) {
            const QStringList known = asset.atlas.planes().mid(1);
            throw Error(
                Tr::tr("There is no skin “%1”.").arg(name) +
                (known.isEmpty() ? "" : u' ' + Tr::tr("The skins are: %1.").arg(known.join(", "))));
        }
        for (int page = 0; page < asset.atlas.pageCount(); ++page) {
            if (asset.sheetAt({name, page}).size() != asset.sheetAt({{}, page}).size())
                throw Error(Tr::tr("Page %1 of the skin “%2” is missing, or of the wrong size.")
                                .arg(QString::number(page), name));
        }
    }
}

QImage recoloured(const QImage &image, const QMap<QRgb, QRgb> &colors, Progress &progress)
{
    QImage made(image.size(), image.format());
    if (made.isNull() && !image.isNull())
        throw std::bad_alloc();
    made.setColorSpace(image.colorSpace());
    QRgb from = 0;
    QRgb to = 0;
    for (int y = 0; y < image.height(); ++y) {
        progress.throwIfCancelled();
        auto *out = reinterpret_cast<QRgb *>(made.scanLine(y));
        for (const QRgb pixel : std::span(pixelRow(image, y), image.width())) {
            if (const QRgb opaque = pixel | 0xff000000; opaque != from) {
                from = opaque;
                to = colors.value(from, from);
            }
            *out++ = (pixel & 0xff000000) | (to & 0xffffff);
        }
    }
    return made;
}

void recolourSkins(Asset &asset, const Asset &before, Progress &progress)
{
    for (const Skin &skin : std::as_const(asset.atlas.skins)) {
        const Skin *old = before.atlas.skinNamed(skin.name);
        const bool isAsBefore =
            old && old->recolour == skin.recolour && old->recolourOf == skin.recolourOf;
        for (int page = 0; !skin.recolour.isEmpty() && page < asset.atlas.pageCount(); ++page) {
            const SheetKey model{skin.recolourOf, page};
            const Sheet present = asset.sheetAt({skin.name, page});
            if (skin.name.isEmpty() || skin.name == skin.recolourOf ||
                asset.sheetAt(model).isNull() ||
                (isAsBefore && asset.sheetAt(model) == before.sheetAt(model)))
                continue;
            const QImage made = recoloured(asset.sheetAt(model).pixels(), skin.recolour, progress);
            if (!haveSameLooks(made, present.pixels()))
                asset.setSheet({skin.name, page}, Sheet(made).madeFrom(present.basis()));
        }
    }
}

} // namespace peg
