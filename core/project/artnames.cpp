#include "core/project/artnames.h"

#include <QDir>
#include <QRegularExpression>

namespace peg {

namespace {

bool isOneOf(const QString &name, const char *pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern),
                              QRegularExpression::CaseInsensitiveOption)
        .match(name)
        .hasMatch();
}

/// A name that says what kind of file something is, and not whose or of what.
bool isFiller(const QString &name)
{
    return isOneOf(name,
                   R"((png|gif|ase|aseprite|art|asset|image|img|graphic|sprite|(sprite)?[ _-]?)"
                   R"(sheet|strip|frame|layer|anim|animation|export|source|src|content|)"
                   R"(download|desktop|document|picture|te?mp)s?|)");
}

bool isDirection(const QString &name)
{
    return isOneOf(name, "((up|down|north|south)[ _-]?)?(left|right|east|west)|up|down|north|south|"
                         "front|back|side|[ns][ew]?|[ew]");
}

/// Climbs from a piece's folder to its character's, taking on the way what its own name lacks.
void takeFolders(ArtItem &item, bool hasFolderToItself, const QStringList &roots)
{
    QString folder = QFileInfo(item.paths.first()).path();
    const auto name = [&] { return QFileInfo(folder).fileName(); };
    const auto isInside = [&] {
        return std::ranges::any_of(
            roots, [&](const QString &root) { return folder.startsWith(root + u'/'); });
    };
    const auto climb = [&] { folder = QFileInfo(folder).path(); };

    if (isFiller(item.name) && hasFolderToItself && !isFiller(name())) {
        item.name = name();
        if (!isInside())
            return;
        climb();
    } else if (hasFolderToItself && isInside() && item.kind == ArtItem::Frames &&
               item.name.contains(name(), Qt::CaseInsensitive)) {
        climb();
    }
    // Above what was given, only a character's own subfolders are climbed out of.
    for (bool mayLeave = false; !name().isEmpty(); climb()) {
        if (isDirection(name())) {
            if (!item.name.contains(name(), Qt::CaseInsensitive))
                item.name += u'-' + name();
            mayLeave = true;
        } else if (!isFiller(name())) {
            item.character = folder == QDir::homePath() ? QString() : name();
            return;
        } else if (!isInside() && !mayLeave && !isOneOf(name(), "png|ase|aseprite|sprites")) {
            return;
        }
    }
}

/// `Warrior`, `Left` and `Attack01` of `WarriorLeftAttack01`, each with the separators after it.
QStringList wordsOf(const QString &name)
{
    static const QRegularExpression boundary(
        R"((?<=[-_. ])(?=[^-_. \d])|(?<=[\p{Ll}\d])(?=\p{Lu}))");
    return name.split(boundary, Qt::SkipEmptyParts);
}

QString tidied(QString name)
{
    static const QRegularExpression edges(R"(^[-_. ]+|[-_. ]+$)");
    return name.remove(edges);
}

void dropSharedWords(const QList<ArtItem *> &items)
{
    QList<QStringList> names;
    for (const ArtItem *item : items)
        names.append(wordsOf(item->name));
    const auto same = [](const QString &a, const QString &b) {
        return tidied(a).compare(tidied(b), Qt::CaseInsensitive) == 0;
    };
    // Names that are all alike, or a lone one, lose no more than their character's name.
    const bool areAlike = std::ranges::count(names, names.first()) == names.size();
    for (const bool atEnd : {false, true}) {
        const auto isShared = [&](const QStringList &words) {
            if (words.size() < 2 || names.first().size() < 2)
                return false;
            // `idle-Up` says more than `Up` would.
            if (words.size() == 2 && isDirection(tidied(atEnd ? words.first() : words.last())))
                return false;
            const QString &model = atEnd ? names.first().last() : names.first().first();
            return same(atEnd ? words.last() : words.first(),
                        areAlike ? items.first()->character : model);
        };
        while (std::ranges::all_of(names, isShared)) {
            for (QStringList &words : names)
                words.removeAt(atEnd ? words.size() - 1 : 0);
        }
    }
    for (qsizetype i = 0; i < items.size(); ++i)
        items[i]->name = tidied(names[i].join(QString()));
}

/// The next name to try: one more word of its file's, and then a number.
void tryAnotherName(ArtItem &item, const ArtItem &wanted, int attempt)
{
    const QString stem = QFileInfo(item.paths.first()).completeBaseName();
    if (item.kind == ArtItem::File && (wanted.name.isEmpty() || attempt > 2)) {
        // A file's regions keep their names, so only its character can set them apart.
        const QString character = wanted.character.isEmpty() ? stem : wanted.character;
        item.name = wanted.name;
        item.character = character + (attempt > 1 ? QString::number(attempt) : QString());
        return;
    }
    const QStringList before =
        wordsOf(stem.left(std::max<qsizetype>(0, stem.indexOf(wanted.name))));
    if (attempt == 1 && !before.isEmpty()) {
        item.name = before.last() + wanted.name;
        return;
    }
    const bool endsInDigit = !wanted.name.isEmpty() && wanted.name.back().isDigit();
    item.name = wanted.name + (endsInDigit ? "_" : "") + QString::number(std::max(attempt, 2));
}

} // namespace

void nameAfterFiles(ArtPieces &pieces, const QStringList &roots)
{
    QHash<QString, int> counts;
    for (const ArtPiece &piece : std::as_const(pieces))
        ++counts[QFileInfo(piece.item.paths.first()).path()];
    QMap<QString, QList<ArtItem *>> characters;
    for (ArtPiece &piece : pieces) {
        ArtItem &item = piece.item;
        const bool isLone = pieces.size() == 1;
        if (item.kind == ArtItem::File && (isLone || piece.read.asset.atlas.clips.size() != 1)) {
            // A file with several clips is a character by itself.
            item.character = isLone ? QString() : item.name;
            item.name.clear();
            continue;
        }
        if (!isLone || isFiller(item.name))
            takeFolders(item, counts[QFileInfo(item.paths.first()).path()] == 1, roots);
        if (isLone)
            item.character.clear();
        if (item.name.isEmpty())
            item.name = "clip";
        characters[item.character].append(&item);
    }
    for (const QList<ArtItem *> &items : std::as_const(characters))
        dropSharedWords(items);
}

void makeNamesFree(ArtPieces &pieces, const Atlas &atlas, Progress &progress, qsizetype first)
{
    QSet<QString> regions;
    QSet<QString> clips;
    const auto reserve = [&](const Atlas &parts) {
        for (const Region &region : parts.regions)
            regions.insert(region.name);
        for (const Animation &clip : parts.clips)
            clips.insert(clip.name);
    };
    const auto clashes = [&](const Atlas &parts) {
        return std::ranges::any_of(parts.regions,
                                   [&](const Region &r) { return regions.contains(r.name); }) ||
               std::ranges::any_of(parts.clips,
                                   [&](const Animation &c) { return clips.contains(c.name); });
    };
    reserve(atlas);
    for (qsizetype i = 0; i < pieces.size(); ++i) {
        ArtPiece &piece = pieces[i];
        if (!piece.item.isUsed)
            continue;
        const ArtItem wanted = piece.item;
        Atlas parts = piece.parts(progress).atlas;
        for (int attempt = 1; i >= first && clashes(parts); ++attempt) {
            tryAnotherName(piece.item, wanted, attempt);
            parts = piece.parts(progress).atlas;
        }
        reserve(parts);
    }
}

} // namespace peg
