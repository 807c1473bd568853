#include "core/document/recovery.h"

#include "core/base/tr.h"
#include "core/document/document.h"
#include "core/document/sidestore.h"
#include "core/formats/atlas/reader.h"
#include "core/formats/atlas/writer.h"
#include "core/formats/formats.h"
#include "core/matching/atlasmatch.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace peg {

namespace {

constexpr int recoveryVersion = 2;

QJsonObject readRecord(const QString &folder)
{
    return QJsonDocument::fromJson(readFile(folder + "/work.json")).object();
}

QString packed(const Atlas &atlas)
{
    return QString::fromLatin1(qCompress(writeAtlas(atlas), 1).toBase64());
}

Atlas unpacked(const QJsonValue &value)
{
    return readAtlas(qUncompress(QByteArray::fromBase64(value.toString().toLatin1())));
}

/// Even a sheet that is on disk is copied, since it may be rearranged before the work is restored.
QString copySheet(const QString &folder, const Sheet &sheet)
{
    if (sheet.isNull())
        return {};
    const QString copy = QString("sheet-%1.png").arg(sheet.original().cacheKey());
    if (!QFileInfo::exists(folder + u'/' + copy)) {
        QByteArray bytes;
        if (sheet.path().endsWith(u".png") && QFileInfo::exists(sheet.path()))
            bytes = readFile(sheet.path());
        if (versionOf(bytes) != sheet.basis().version)
            bytes = encodePng(sheet.original());
        writeFiles({{folder + u'/' + copy, bytes}}, Permission::anything());
    }
    return copy;
}

Sheet readSheet(const QString &folder, const QJsonObject &record)
{
    const QString copy = record["sheetCopy"].toString();
    const QString path = record["sheetPath"].toString();
    const Sheet::Basis basis{record["basis"].toString(),
                             record["basisVersion"].toString().toLatin1()};
    try {
        if (copy.isEmpty())
            return path.isEmpty() ? Sheet() : Sheet::load(path);
        const Sheet sheet(loadImage(folder + u'/' + copy));
        return path.isEmpty() ? sheet.madeFrom(basis) : sheet.savedAs(basis);
    } catch (const Error &) {
        return {}; // A sheet can be located again, and the edits cannot.
    }
}

QJsonObject sheetRecord(const QString &folder, const Sheet &sheet)
{
    return {{"sheetPath", sheet.path()},
            {"sheetCopy", copySheet(folder, sheet)},
            {"basis", sheet.basis().path},
            {"basisVersion", QString::fromLatin1(sheet.basis().version)}};
}

/// The record is one file and is written last, so it never names a sheet that is not there.
void writeRecord(const QString &folder, const Asset &asset, const Atlas &base, QJsonObject record)
{
    const QJsonObject first = sheetRecord(folder, asset.sheet);
    QStringList copies{first["sheetCopy"].toString()};
    for (const QString &key : first.keys())
        record[key] = first[key];
    QJsonArray others;
    for (const auto &[key, sheet] : asset.others.asKeyValueRange()) {
        QJsonObject other = sheetRecord(folder, sheet);
        other["skin"] = key.skin;
        other["page"] = key.page;
        copies.append(other["sheetCopy"].toString());
        others.append(other);
    }
    record["others"] = others;
    record["version"] = recoveryVersion;
    record["atlas"] = packed(asset.atlas);
    record["base"] = packed(base);
    writeFiles({{folder + "/work.json", QJsonDocument(record).toJson()}}, Permission::anything());
    for (const QString &old : QDir(folder).entryList({"sheet-*.png"})) {
        if (!copies.contains(old))
            QFile::remove(folder + u'/' + old);
    }
}

} // namespace

QList<Abandoned> Abandoned::findIn(const QString &dataFolder)
{
    QList<Abandoned> found;
    for (const QFileInfo &folder :
         QDir(dataFolder + "/recovery")
             .entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        Abandoned work;
        work.m_folder = folder.filePath();
        work.m_lock = std::make_shared<QLockFile>(work.m_folder + ".lock");
        // However old, the lock of a living editor is guarded by the system.
        if (!work.m_lock->tryLock())
            continue;
        const QFileInfo file(work.m_folder + "/work.json");
        if (!file.exists()) {
            work.discard();
            continue;
        }
        try {
            const QJsonObject record = readRecord(work.m_folder);
            work.m_path = record["path"].toString();
            work.m_origin = record["origin"].toString();
            work.m_time = file.lastModified();
            if (record["version"].toInt() <= recoveryVersion)
                found.append(work);
        } catch (const Error &) {
            continue;
        }
    }
    return found;
}

Recovered Abandoned::recover(const SideStore &store, Progress &progress) const
{
    const QJsonObject record = readRecord(m_folder);
    const auto atlasAt = [&](const char *key) {
        return blaming(m_folder + "/work.json", [&] { return unpacked(record[key]); });
    };
    Asset work{atlasAt("atlas")};
    work.sheet = readSheet(m_folder, record).withKey(work.atlas.colorKey);
    for (const auto &entry : record["others"].toArray()) {
        const QJsonObject other = entry.toObject();
        work.setSheet({other["skin"].toString(), other["page"].toInt()},
                      readSheet(m_folder, other));
    }
    Imported file;
    try {
        if (QFileInfo(m_origin).isFile())
            file = openFile(m_origin, progress);
    } catch (const Error &) {
        file = {}; // The work is worth having without its file.
    }
    if (!m_path.isEmpty() && record.contains("base")) {
        file.format = atlasFormat;
        file.asset.atlas = atlasAt("base");
        file.version = record["baseVersion"].toString().toLatin1();
    } else if (file.format == atlasFormat &&
               store.value("seen")["atlas"] != QString(file.version)) {
        // Version 1 kept no base. With none, whatever differs from the file is asked about.
        file.asset.atlas = Atlas();
        file.asset.atlas.texture = work.atlas.texture;
        file.version.clear();
    }
    // The sheet's file as the work knew it, so that a repaint since is met as one.
    Sheet &sheet = file.asset.sheet;
    if (!work.sheet.path().isEmpty() && work.sheet.path() == sheet.path()) {
        sheet = work.sheet;
    } else if (const std::optional<Asset> fitted = store.lastFit(file.asset, file.version);
               fitted && work.atlas.hasOneSheet() && fitted->sheet.basis() == work.sheet.basis()) {
        sheet = fitted->sheet;
    }
    sheet = sheet.withKey(file.asset.atlas.colorKey);
    work.atlas = withIdsOf({work.atlas}, {file.asset.atlas}, progress);
    Recovered recovered{file, work};
    for (const auto &source : record["sources"].toArray())
        recovered.sources.append(ArtSource::fromJson(source.toObject()));
    return recovered;
}

void Abandoned::discard() const
{
    QDir(m_folder).removeRecursively();
}

Recovery::Recovery(const Document &document, const QString &dataFolder, int delay)
    : m_document(document),
      m_folder(dataFolder + "/recovery/" + QUuid::createUuid().toString(QUuid::Id128)),
      m_lock(m_folder + ".lock"), m_job(delay, [this] { return prepare(); })
{
    connect(&document, &Document::fileChanged, this, &Recovery::update);
    connect(&document, &Document::changed, this, [this](const Changes &changes) {
        if (changes.content() && !m_document.isDragging())
            update();
    });
}

Recovery::~Recovery()
{
    remove();
}

void Recovery::update()
{
    m_due = m_document.isModified();
    // A write that is already due is not put off, or steady editing would never be written.
    if (!m_job.isPending() && (m_due || m_lock.isLocked()))
        m_job.schedule();
    if (!m_due && m_lock.isLocked())
        QFile::remove(m_folder + "/work.json");
}

BackgroundJob::Work Recovery::prepare()
{
    if (!std::exchange(m_due, false)) {
        remove();
        return {};
    }
    if (!m_lock.isLocked()) {
        QDir().mkpath(QFileInfo(m_folder).path());
        m_lock.tryLock();
    }
    QJsonArray sources;
    for (const ArtSource &source :
         m_document.settled().sources ? *m_document.settled().sources : Sources())
        sources.append(source.toJson());
    const QJsonObject record{{"sources", sources},
                             {"path", m_document.path()},
                             {"origin", m_document.origin()},
                             {"baseVersion", QString::fromLatin1(m_document.version())}};
    return [this, folder = m_folder, record, base = m_document.saved().atlas,
            asset = Asset(m_document.settled())](Progress &) -> BackgroundJob::Finish {
        QString failure;
        try {
            writeRecord(folder, asset, base, record);
        } catch (const Error &error) {
            failure = error.diagnostic.text;
        }
        return [this, failure] {
            if (m_due || !m_document.isModified())
                update();
            if (failure.isEmpty())
                emit written();
            else
                emit failed(Tr::tr("Unsaved work cannot be kept for recovery. %1").arg(failure));
        };
    };
}

void Recovery::remove()
{
    m_job.stop();
    QDir(m_folder).removeRecursively();
    m_lock.unlock();
}

} // namespace peg
