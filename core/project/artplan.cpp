#include "core/project/artplan.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/edits/numberedclips.h"
#include "core/formats/frames/looseframes.h"
#include "core/formats/reading/errors.h"
#include "core/imaging/rectindex.h"
#include "core/project/artnames.h"

#include <QDir>

namespace peg {

namespace {

QString stemOf(const QString &path)
{
    return QFileInfo(path).completeBaseName();
}

qsizetype cellCount(const RectRows &rows)
{
    qsizetype count = 0;
    for (const QList<QRect> &row : rows)
        count += row.size();
    return count;
}

/// Strips are numbered too: `Attack1.png` and `Attack2.png`.
bool looksLikeAStrip(const QString &path, Progress &progress)
{
    const Sheet sheet(loadImage(path));
    const Guess guess = guessTogether({{sheet, stemOf(path)}}, progress).first();
    if (guess.layouts.first().mode != SliceOptions::Grid)
        return false;
    const qsizetype cells = cellCount(sliceRects(sheet, guess.layouts.first(), progress));
    const auto [shorter, longer] = std::minmax({sheet.size().width(), sheet.size().height()});
    const int length = longer / shorter;
    return cells > 1 && (length >= 3 || (guess.sure && (length >= 2 || cells >= 6)));
}

/// The numbered runs of pictures in each folder, as items.
QList<ArtItem> numberedRuns(const QStringList &pictures)
{
    QMap<QString, QStringList> folders;
    for (const QString &path : pictures)
        folders[QFileInfo(path).path()].append(path);
    QList<ArtItem> runs;
    for (const QStringList &paths : std::as_const(folders)) {
        QStringList stems;
        for (const QString &path : paths)
            stems.append(stemOf(path));
        for (const NumberedGroup &group : groupNumbered(stems)) {
            ArtItem run{.kind = ArtItem::Frames, .name = withoutLayoutHints(group.stem)};
            for (const int member : group.members)
                run.paths.append(paths[member]);
            if (run.paths.size() > 1 || group.stem.isEmpty())
                runs.append(run);
        }
    }
    return runs;
}

QStringList picturesAmong(QStringList files)
{
    files.removeIf([](const QString &path) { return !isFolderOrPicture(path); });
    return files;
}

QList<ArtItem> itemsOf(const QStringList &files, Progress &progress)
{
    QHash<QString, ArtItem> runsByFirst;
    QSet<QString> inRuns;
    const QStringList pictures = picturesAmong(files);
    for (const ArtItem &run : numberedRuns(pictures)) {
        if (looksLikeAStrip(run.paths.first(), progress) &&
            looksLikeAStrip(run.paths.last(), progress))
            continue;
        runsByFirst.insert(run.paths.first(), run);
        inRuns += QSet<QString>(run.paths.begin(), run.paths.end());
    }
    const QSet<QString> stills(pictures.begin(), pictures.end());
    QList<ArtItem> items;
    for (const QString &path : files) {
        if (runsByFirst.contains(path))
            items.append(runsByFirst[path]);
        else if (!inRuns.contains(path))
            items.append({.kind = stills.contains(path) ? ArtItem::Picture : ArtItem::File,
                          .paths = {path},
                          .name = withoutLayoutHints(stemOf(path))});
    }
    return items;
}

ArtPieces readItems(const QList<ArtItem> &items, Progress &progress)
{
    ArtPieces pieces(items.size());
    ArtPiece *piece = pieces.data();
    std::atomic<qint64> pixels = 0;
    parallelFor(items.size(), progress, [&](qsizetype i) {
        piece[i].item = items[i];
        if (items[i].isUsed)
            piece[i] = ArtPiece(items[i], progress);
        const QSize size = piece[i].read.asset.sheet.size();
        requireTotalPixels(pixels += qint64(size.width()) * size.height());
    });
    return pieces;
}

/// A picture beside its `.aseprite` file, or a GIF beside its picture, would give each clip twice.
void leaveOutExports(ArtPieces &pieces)
{
    enum Rank { Gif, Picture, Original };
    const auto rankOf = [](const ArtPiece &piece) {
        if (!piece.layers.isEmpty())
            return Original;
        return piece.item.paths.first().endsWith(u".gif", Qt::CaseInsensitive) ? Gif : Picture;
    };
    const auto keyOf = [](const ArtPiece &piece) {
        return piece.item.character + u'/' + stemOf(piece.item.paths.first());
    };
    QHash<QString, Rank> best;
    for (const ArtPiece &piece : std::as_const(pieces))
        best[keyOf(piece)] = std::max(best.value(keyOf(piece), Gif), rankOf(piece));
    for (ArtPiece &piece : pieces) {
        const bool isPreview =
            pieces.size() > 1 &&
            stemOf(piece.item.paths.first()).contains(u"preview", Qt::CaseInsensitive);
        if (isPreview || rankOf(piece) < best[keyOf(piece)])
            piece.item.isUsed = false;
    }
}

SliceOutput::Clips likelyClips(const RectRows &rows, qsizetype siblings)
{
    const bool isBlock = rows.size() > 1 && cellCount(rows) > rows.size();
    // Among other files, each is one action, however its frames are wrapped.
    return isBlock && siblings == 1 ? SliceOutput::ClipPerRow : SliceOutput::OneClip;
}

/// Cuts the pictures that have no cut yet, with all those of their character as evidence.
void guessCuts(ArtPieces &pieces, Progress &progress)
{
    QMap<QString, QList<ArtPiece *>> characters;
    for (ArtPiece &piece : pieces) {
        if (piece.item.kind == ArtItem::Picture && !piece.read.asset.sheet.isNull())
            characters[piece.item.character].append(&piece);
    }
    const auto isUncut = [](const ArtPiece *p) {
        return p->item.size != p->read.asset.sheet.size();
    };
    for (const QList<ArtPiece *> &pictures : std::as_const(characters)) {
        if (std::ranges::none_of(pictures, isUncut))
            continue;
        QList<NamedSheet> sheets;
        for (const ArtPiece *piece : pictures)
            sheets.append({piece->read.asset.sheet, stemOf(piece->item.paths.first())});
        const QList<Guess> guesses = guessTogether(sheets, progress);
        for (qsizetype i = 0; i < pictures.size(); ++i) {
            ArtPiece &piece = *pictures[i];
            if (!isUncut(&piece))
                continue;
            const bool isNew = !piece.item.size.isValid();
            piece.layouts = guesses[i].layouts;
            piece.isSure = guesses[i].sure;
            piece.setCut(piece.layouts.first(), progress);
            if (isNew)
                piece.item.clips = likelyClips(
                    sliceRects(sheets[i].sheet, piece.item.cut, progress), pictures.size());
        }
    }
}

/// Keeps a grid whose picture has gained or lost whole cells, as when a frame is added.
void keepGridIfItStillFits(ArtPiece &piece)
{
    ArtItem &item = piece.item;
    const QSize size = piece.read.asset.sheet.size();
    if (item.kind != ArtItem::Picture || item.cut.mode != SliceOptions::Grid || size == item.size ||
        !item.size.isValid() || !item.cut.area.isNull())
        return;
    GridOptions &grid = item.cut.grid;
    const QSize cell = cellSize(grid, item.size);
    const QSize pitch = cell + QSize(grid.spacing, grid.spacing);
    const QSize growth = size - item.size;
    if (cell.isEmpty() || (growth.width() != 0 && growth.height() != 0) ||
        growth.width() % pitch.width() != 0 || growth.height() % pitch.height() != 0)
        return;
    grid.cell = cell;
    grid.columns = grid.rows = 0;
    item.size = size;
}

/// A cut is kept through a repaint, so that a spark makes no frame. A whole sprite is worth a word.
void noteOutgrownIslands(ArtPiece &piece, Progress &progress)
{
    const ArtItem &item = piece.item;
    const Sheet &sheet = piece.read.asset.sheet;
    if (item.islands.isEmpty() || item.size != sheet.size())
        return;
    const auto areaOf = [](const QRect &rect) { return qint64(rect.width()) * rect.height(); };
    QList<QRect> cut;
    RectIndex index;
    for (const QList<QRect> &row : item.islands) {
        for (const QRect &rect : row) {
            index.insert(rect, int(cut.size()));
            cut.append(rect);
        }
    }
    const qint64 speck = cut.isEmpty() ? 0 : areaOf(std::ranges::min(cut, {}, areaOf)) / 4;
    for (const QList<QRect> &row : sliceRects(sheet, item.cut, progress)) {
        for (const QRect &island : row) {
            const auto holdsIt = [&](int i) { return cut[i].contains(island); };
            if (areaOf(island) < speck || std::ranges::any_of(index.meeting(island), holdsIt))
                continue;
            piece.read.notes.append(warning(Tr::tr("Some art in %1 lies outside its frames. Change "
                                                   "the picture's size, and it is cut again.")
                                                .arg(QFileInfo(item.paths.first()).fileName())));
            return;
        }
    }
}

ArtPieces readWithTheirCuts(const QList<ArtItem> &items, Progress &progress)
{
    ArtPieces pieces = readItems(items, progress);
    for (ArtPiece &piece : pieces) {
        keepGridIfItStillFits(piece);
        noteOutgrownIslands(piece, progress);
    }
    return pieces;
}

/// Drops the files that have gone from a known run, and puts new ones in by their numbers.
void updateRuns(QList<ArtItem> &items, const QStringList &files)
{
    const QSet<QString> present(files.begin(), files.end());
    QHash<QString, ArtItem *> owners;
    for (ArtItem &item : items) {
        item.paths.removeIf([&](const QString &path) { return !present.contains(path); });
        for (const QString &path : std::as_const(item.paths))
            owners.insert(path, &item);
    }
    for (const ArtItem &run : numberedRuns(picturesAmong(files))) {
        const auto known =
            std::ranges::find_if(run.paths, [&](const QString &p) { return owners.contains(p); });
        if (known == run.paths.end() || owners[*known]->kind != ArtItem::Frames)
            continue;
        QStringList &paths = owners[*known]->paths;
        qsizetype next = paths.indexOf(*known);
        for (const QString &path : run.paths) {
            if (!owners.contains(path))
                paths.insert(next++, path);
            else if (paths.contains(path))
                next = paths.indexOf(path) + 1;
        }
    }
    items.removeIf([](const ArtItem &item) { return item.paths.isEmpty(); });
}

} // namespace

ArtPieces planArt(const QStringList &paths, const Atlas &atlas, Progress &progress)
{
    return planAgain({paths}, atlas, progress);
}

ArtPieces planAgain(const ArtSource &source, const Atlas &atlas, Progress &progress)
{
    QStringList files = artFilesIn(source.paths, progress);
    if (files.isEmpty())
        throw Error(Tr::tr("The folder holds no images."), source.paths.value(0));
    QList<ArtItem> items = source.items;
    updateRuns(items, files);
    QSet<QString> known;
    for (const ArtItem &item : std::as_const(items))
        known += QSet<QString>(item.paths.begin(), item.paths.end());
    files.removeIf([&](const QString &path) { return known.contains(path); });

    const qsizetype first = items.size();
    ArtPieces pieces = readWithTheirCuts(items + itemsOf(files, progress), progress);
    if (pieces.size() > first) {
        // New files are named as they would have been, had they been there from the start.
        ArtPieces named = pieces;
        for (ArtPiece &piece : named) {
            if (piece.item.kind != ArtItem::Frames)
                piece.item.name = withoutLayoutHints(stemOf(piece.item.paths.first()));
        }
        nameAfterFiles(named, source.paths);
        leaveOutExports(named);
        std::stable_partition(named.begin() + first, named.end(),
                              [](const ArtPiece &piece) { return piece.item.isUsed; });
        pieces = pieces.first(first) + named.sliced(first);
    }
    guessCuts(pieces, progress);
    if (pieces.size() > first)
        makeNamesFree(pieces, atlas, progress, first);
    return pieces;
}

ArtPieces planItems(const QList<ArtItem> &items, Progress &progress)
{
    ArtPieces pieces = readWithTheirCuts(items, progress);
    guessCuts(pieces, progress);
    return pieces;
}

ArtPieces splitIntoPictures(const ArtPiece &frames, Progress &progress)
{
    QList<ArtItem> items;
    for (const QString &path : frames.item.paths) {
        items.append({.paths = {path},
                      .character = frames.item.character,
                      .name = frames.item.name + QString::number(items.size() + 1)});
    }
    return planItems(items, progress);
}

ArtPiece joinAsFrames(const ArtPieces &pictures, Progress &progress)
{
    const ArtItem &first = pictures.first().item;
    const QString stem = numberedStem(first.name).value_or(QString());
    ArtItem frames{.kind = ArtItem::Frames,
                   .character = first.character,
                   .name = stem.isEmpty() ? first.name : stem};
    for (const ArtPiece &picture : pictures)
        frames.paths += picture.item.paths;
    return {frames, progress};
}

} // namespace peg
