#include "core/document/sidestore.h"

#include "core/base/writefiles.h"
#include "core/formats/atlas/reader.h"
#include "core/formats/atlas/writer.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace peg {

namespace {

template <class Work>
void ignoringErrors(const Work &work)
{
    try {
        work();
    } catch (const Error &) {
        return;
    }
}

QJsonObject stateIn(const QString &folder)
{
    QJsonObject state;
    ignoringErrors(
        [&] { state = QJsonDocument::fromJson(readFile(folder + "/state.json")).object(); });
    return state;
}

/// How many names two paths have in common at their ends.
qsizetype sharedEnd(const QString &a, const QString &b)
{
    const QStringList first = a.split(u'/');
    const QStringList second = b.split(u'/');
    return std::mismatch(first.rbegin(), first.rend(), second.rbegin(), second.rend()).first -
           first.rbegin();
}

/// `value` with each path that moved along with the atlas made to lead to where it now is.
QJsonValue withMovedPaths(const QJsonValue &value, const QDir &from, const QDir &to)
{
    const auto moved = [&](const QString &path) {
        if (!QDir::isAbsolutePath(path) || QFileInfo::exists(path))
            return path;
        const QString there = QDir::cleanPath(to.filePath(from.relativeFilePath(path)));
        return QFileInfo(there).dir().exists() ? there : path;
    };
    if (value.isArray()) {
        QJsonArray items;
        for (const auto &item : value.toArray())
            items.append(withMovedPaths(item, from, to));
        return items;
    }
    if (value.isObject()) {
        QJsonObject members;
        const QJsonObject object = value.toObject();
        for (auto member = object.begin(); member != object.end(); ++member)
            members.insert(moved(member.key()), withMovedPaths(*member, from, to));
        return members;
    }
    return value.isString() ? moved(value.toString()) : value;
}

} // namespace

SideStore::SideStore(QString dataFolder) : m_dataFolder(std::move(dataFolder)) {}

void SideStore::load(const QString &path)
{
    moveTo(path);
    m_values = {};
    if (QFileInfo::exists(m_folder))
        m_values = stateIn(m_folder);
    else if (QFileInfo(m_path).isFile())
        adoptMovedStore();
}

void SideStore::adoptMovedStore()
{
    const QString version = QString::fromLatin1(versionOnDisk(m_path));
    QString best;
    qsizetype bestScore = 0;
    for (const QFileInfo &folder :
         QDir(m_dataFolder + "/atlases")
             .entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        const QJsonObject state = stateIn(folder.filePath());
        const QString old = state["path"].toString();
        const qsizetype shared = sharedEnd(old, m_path);
        const bool isSame = state["seen"]["atlas"] == version;
        // Its name alone is too little, since many games have a hero.xml.
        if (shared < (isSame ? 1 : 2) || QFileInfo::exists(old))
            continue;
        if (const qsizetype score = shared + (isSame ? 1000 : 0); score > bestScore) {
            best = folder.filePath();
            bestScore = score;
        }
    }
    if (best.isEmpty())
        return;
    // A copy, since the old place may only be on a drive that is not plugged in.
    const QJsonObject state = stateIn(best);
    m_values =
        withMovedPaths(state, QFileInfo(state["path"].toString()).dir(), QFileInfo(m_path).dir())
            .toObject();
    flush();
    for (const QFileInfo &file : QDir(best).entryInfoList(QDir::Files))
        QFile::copy(file.filePath(), m_folder + u'/' + file.fileName());
}

void SideStore::moveTo(const QString &path)
{
    m_path = realPath(path);
    m_folder = m_path.isEmpty()
                   ? QString()
                   : m_dataFolder + "/atlases/" + QString::fromLatin1(versionOf(m_path.toUtf8()));
}

void SideStore::flush()
{
    if (m_folder.isEmpty())
        return;
    m_values["path"] = m_path;
    ignoringErrors([&] {
        writeFiles({{m_folder + "/state.json", QJsonDocument(m_values).toJson()}},
                   Permission::anything());
    });
}

void SideStore::rememberFit(const Asset &fitted)
{
    if (m_folder.isEmpty() || fitted.sheet.path().isEmpty())
        return;
    ignoringErrors([&] {
        const QByteArray atlas = writeAtlas(fitted.atlas);
        OutputFiles files{{m_folder + "/atlas.fit", atlas}};
        QStringList stale = QDir(m_folder).entryList({"sheet*"}, QDir::Files);
        QJsonArray sheets;
        for (const SheetKey &key : fitted.atlas.sheetKeys()) {
            const Sheet &sheet = fitted.sheetAt(key);
            const QString version = QString::fromLatin1(sheet.basis().version);
            if (sheet.path().isEmpty())
                continue;
            const QString copy = "sheet-" + version + u'.' + QFileInfo(sheet.path()).suffix();
            const QString path = m_folder + u'/' + copy;
            if (!QFileInfo::exists(path) &&
                std::ranges::count(files, path, &OutputFile::path) == 0) {
                files.append({path, readFile(sheet.path())});
                if (versionOf(files.last().bytes) != sheet.basis().version)
                    return;
            }
            stale.removeAll(copy);
            sheets.append(QJsonObject{
                {"sheet", version}, {"copy", copy}, {"skin", key.skin}, {"page", key.page}});
        }
        writeFiles(files, Permission::anything());
        QJsonObject seen = sheets.takeAt(0).toObject();
        seen["others"] = sheets;
        seen["atlas"] = QString::fromLatin1(versionOf(atlas));
        setValue("seen", seen);
        flush();
        for (const QString &name : std::as_const(stale))
            QDir(m_folder).remove(name);
    });
}

void SideStore::keep(const QString &name, const std::shared_ptr<const Asset> &asset)
{
    const QString path = m_folder + u'/' + name;
    if (m_folder.isEmpty() || (asset && m_kept[path].lock() == asset))
        return;
    QFile::remove(path + ".fit");
    if (!asset || !asset->atlas.hasOneSheet())
        return;
    ignoringErrors([&] {
        writeFiles({{path + ".png", encodePng(asset->sheet.original())},
                    {path + ".fit", writeAtlas(asset->atlas)}},
                   Permission::anything());
        m_kept[path] = asset;
    });
}

std::optional<Asset> SideStore::kept(const QString &name) const
{
    const QString path = m_folder + u'/' + name;
    std::optional<Asset> asset;
    ignoringErrors([&] {
        const Atlas atlas = readAtlas(readFile(path + ".fit"));
        asset = Asset{atlas, Sheet(loadImage(path + ".png")).withKey(atlas.colorKey)};
    });
    return asset;
}

std::optional<Asset> SideStore::lastFit(const Asset &now, const Version &atlasVersion) const
{
    const QJsonObject seen = value("seen").toObject();
    QJsonArray sheets = seen["others"].toArray();
    sheets.prepend(seen);
    std::optional<Asset> fitted;
    ignoringErrors([&] {
        Asset asset{seen["atlas"] == QString::fromLatin1(atlasVersion)
                        ? now.atlas
                        : readAtlas(readFile(m_folder + "/atlas.fit"))};
        if (asset.atlas.pageCount() != now.atlas.pageCount())
            return;
        for (const auto &item : std::as_const(sheets)) {
            const SheetKey key{item[u"skin"].toString(), item[u"page"].toInt()};
            const Version version = item[u"sheet"].toString().toLatin1();
            const Sheet &present = now.sheetAt(key);
            asset.setSheet(key, !present.path().isEmpty() && version == present.basis().version
                                    ? present
                                    : Sheet(loadImage(m_folder + u'/' + item[u"copy"].toString()))
                                          .savedAs({present.basis().path, version}));
        }
        fitted = asset;
    });
    return fitted;
}

} // namespace peg
