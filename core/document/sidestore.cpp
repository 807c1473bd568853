#include "core/document/sidestore.h"

#include "core/base/writefiles.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>

namespace peg {

namespace {

QString digestOfFile(const QString &path)
{
    return QString::fromLatin1(versionOnDisk(path));
}

template <class Work>
void ignoringErrors(const Work &work)
{
    try {
        work();
    } catch (const Error &) {
        return;
    }
}

} // namespace

SideStore::SideStore(QString dataFolder) : m_dataFolder(std::move(dataFolder)) {}

void SideStore::load(const QString &path)
{
    moveTo(path);
    m_values = {};
    if (!m_folder.isEmpty()) {
        ignoringErrors([&] {
            m_values = QJsonDocument::fromJson(readFile(m_folder + "/state.json")).object();
        });
    }
}

void SideStore::moveTo(const QString &path)
{
    m_path = path.isEmpty() ? path : QFileInfo(path).canonicalFilePath();
    const QByteArray name = QCryptographicHash::hash(m_path.toUtf8(), QCryptographicHash::Md5);
    m_folder = m_path.isEmpty() ? QString()
                                : m_dataFolder + "/atlases/" + QString::fromLatin1(name.toHex());
}

void SideStore::flush()
{
    if (!m_folder.isEmpty())
        ignoringErrors([&] {
            writeFiles({{m_folder + "/state.json", QJsonDocument(m_values).toJson()}},
                       Permission::anything());
        });
}

void SideStore::rememberSheet(const Sheet &sheet)
{
    const QString digest = digestOfFile(sheet.path());
    if (m_folder.isEmpty() || digest.isEmpty())
        return;
    const QJsonObject seen = value("seen").toObject();
    const QString copy = "sheet." + QFileInfo(sheet.path()).suffix();
    if (seen["sheet"] != digest || !QFileInfo::exists(m_folder + u'/' + copy))
        ignoringErrors([&] {
            writeFiles({{m_folder + u'/' + copy, readFile(sheet.path())}}, Permission::anything());
        });
    const QJsonObject now{{"sheet", digest}, {"copy", copy}, {"atlas", digestOfFile(m_path)}};
    if (now != seen) {
        setValue("seen", now);
        flush();
    }
}

Sheet SideStore::supersededSheet(const Sheet &sheet) const
{
    const QJsonObject seen = value("seen").toObject();
    Sheet old;
    // If both files changed, as after a pull, somebody has already made them fit.
    if (!sheet.path().isEmpty() && seen["atlas"] == digestOfFile(m_path) &&
        seen["sheet"] != digestOfFile(sheet.path()))
        ignoringErrors([&] { old = Sheet(loadImage(m_folder + u'/' + seen["copy"].toString())); });
    return old;
}

} // namespace peg
