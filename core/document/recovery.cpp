#include "core/document/recovery.h"

#include "core/base/tr.h"
#include "core/document/document.h"
#include "core/formats/atlas/reader.h"
#include "core/formats/atlas/writer.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace peg {

namespace {

constexpr int recoveryVersion = 1;

QJsonObject readRecord(const QString &folder)
{
    return QJsonDocument::fromJson(readFile(folder + "/work.json")).object();
}

/// The record is one file and is written last, so it never names a sheet that is not there.
void writeRecord(const QString &folder, const Asset &asset, QJsonObject record)
{
    QString copy;
    if (!asset.sheet.isNull() && asset.sheet.path().isEmpty()) {
        copy = QString("sheet-%1.png").arg(asset.sheet.original().cacheKey());
        if (!QFileInfo::exists(folder + u'/' + copy))
            writeFiles({{folder + u'/' + copy, encodePng(asset.sheet.original())}},
                       Permission::anything());
    }
    record["version"] = recoveryVersion;
    record["sheetPath"] = asset.sheet.path();
    record["sheetCopy"] = copy;
    record["atlas"] = QString::fromLatin1(qCompress(writeAtlas(asset.atlas), 1).toBase64());
    writeFiles({{folder + "/work.json", QJsonDocument(record).toJson()}}, Permission::anything());
    for (const QString &old : QDir(folder).entryList({"sheet-*.png"})) {
        if (old != copy)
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

Asset Abandoned::read() const
{
    const QJsonObject record = readRecord(m_folder);
    const QByteArray text =
        qUncompress(QByteArray::fromBase64(record["atlas"].toString().toLatin1()));
    const Atlas atlas = blaming(m_folder + "/work.json", [&] { return readAtlas(text); });
    const QString copy = record["sheetCopy"].toString();
    const QString path = record["sheetPath"].toString();
    try {
        const Sheet sheet =
            copy.isEmpty() ? Sheet::load(path) : Sheet(loadImage(m_folder + u'/' + copy));
        return {atlas, sheet.withKey(atlas.colorKey)};
    } catch (const Error &) {
        return {atlas}; // A sheet can be located again, and the edits cannot.
    }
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
    const QJsonObject record{{"path", m_document.path()}, {"origin", m_document.origin()}};
    return [this, folder = m_folder, record,
            asset = Asset(m_document.settled())](Progress &) -> BackgroundJob::Finish {
        QString failure;
        try {
            writeRecord(folder, {asset.atlas, asset.sheet.verified()}, record);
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
