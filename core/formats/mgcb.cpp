#include "core/formats/mgcb.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/formats/atlas/sheetfinder.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringConverter>

namespace peg {

namespace {

/// A parameter of the texture processor, which stays in force until a processor is named again.
struct KeyParameter {
    QString name;
    QString value;
    int line = -1; ///< Where the entry at hand states it, if it does.

    QString stated(const QString &as) const { return "/processorParam:" + name + u'=' + as; }
};
using KeyParameters = std::array<KeyParameter, 2>;

KeyParameters keyParameters(std::optional<QRgb> key)
{
    const QRgb color = key.value_or(qRgb(255, 0, 255));
    return {{{"ColorKeyColor",
              QString("%1,%2,%3,255").arg(qRed(color)).arg(qGreen(color)).arg(qBlue(color))},
             {"ColorKeyEnabled", key ? "True" : "False"}}};
}

struct MgcbEntry {
    bool isCopy = false;
    QString output; ///< From the content root.
    int line = 0;
    KeyParameters key;
    bool sharesKey = false; ///< The next entry to be built inherits its parameters.
};

/// A content project as lines of bytes, so that what is not edited stays as it is.
class MgcbFile
{
public:
    explicit MgcbFile(const QString &path) : path(path)
    {
        QByteArray bytes = readFile(path);
        m_encoding = QStringConverter::encodingForData(bytes);
        if (m_encoding)
            bytes = QString(QStringDecoder(*m_encoding)(bytes)).toUtf8();
        m_lineEnd = bytes.contains("\r\n") ? "\r" : "";
        m_lines = bytes.split('\n');
        readEntries();
    }

    /// Of several entries for one output, the last counts.
    const MgcbEntry *find(bool isCopy, const QStringList &outputs) const
    {
        const auto found =
            std::find_if(m_entries.rbegin(), m_entries.rend(), [&](const MgcbEntry &entry) {
                return entry.isCopy == isCopy &&
                       outputs.contains(entry.output, Qt::CaseInsensitive);
            });
        return found == m_entries.rend() ? nullptr : &*found;
    }

    void append(const QString &file, const QStringList &options)
    {
        if (!m_lines.last().isEmpty()) {
            m_lines.last() += m_lineEnd;
            m_lines.append(QByteArray());
        }
        if (m_lines.size() > 1 && !m_lines[m_lines.size() - 2].trimmed().isEmpty())
            m_lines.insert(m_lines.size() - 1, m_lineEnd);
        for (const QString &line : QStringList{"#begin " + file} + options)
            m_lines.insert(m_lines.size() - 1, lineOf(line));
    }

    /// False if the entry already has that key.
    bool setKey(const MgcbEntry &entry, QRgb key)
    {
        const KeyParameters wanted = keyParameters(key);
        QByteArray added;
        QByteArray restored;
        for (size_t i = 0; i < wanted.size(); ++i) {
            const KeyParameter &has = entry.key[i];
            if (QString(has.value).remove(u' ').compare(wanted[i].value, Qt::CaseInsensitive) == 0)
                continue;
            if (has.line >= 0)
                m_lines[has.line] = lineOf(has.stated(wanted[i].value));
            else
                added += lineOf(has.stated(wanted[i].value)) + '\n';
            restored += '\n' + lineOf(has.stated(has.value));
        }
        m_lines[entry.line] =
            added + m_lines[entry.line] + (entry.sharesKey ? restored : QByteArray());
        return !restored.isEmpty();
    }

    QByteArray bytes() const
    {
        const QByteArray joined = m_lines.join('\n');
        if (!m_encoding)
            return joined;
        return QStringEncoder(*m_encoding,
                              QStringConverter::Flag::WriteBom)(QString::fromUtf8(joined));
    }

    QString path;

private:
    QByteArray lineOf(const QString &text) const { return text.toUtf8() + m_lineEnd; }

    /// `source` or `source;output`. A built file's name has no suffix in the game.
    QString outputOf(QString value, bool isCopy) const
    {
        const QDir root = QFileInfo(path).dir();
        const QFileInfo file(root, value.replace(u'\\', u'/').section(u';', -1));
        return root.relativeFilePath(isCopy ? file.filePath()
                                            : file.dir().filePath(file.completeBaseName()));
    }

    void readEntries()
    {
        static const QRegularExpression option(R"(^(?:/|--?)(\w+)[:=](.*)$)");
        const KeyParameters defaults = keyParameters(qRgb(255, 0, 255));
        KeyParameters key = defaults;
        qsizetype lastBuilt = -1;
        for (int line = 0; line < m_lines.size(); ++line) {
            const QRegularExpressionMatch match =
                option.match(QString::fromUtf8(m_lines[line]).trimmed());
            // Only the one-letter forms mind their case.
            const QString name =
                match.capturedLength(1) > 1 ? match.captured(1).toLower() : match.captured(1);
            const QString value = match.captured(2);
            if (name == u"processor" || name == u"p") {
                key = defaults;
                lastBuilt = -1;
            } else if (name == u"processorparam" || name == u"P") {
                for (KeyParameter &parameter : key) {
                    if (value.startsWith(parameter.name + u'=') ||
                        value.startsWith(parameter.name + u':'))
                        parameter = {parameter.name, value.sliced(parameter.name.size() + 1), line};
                }
            } else if (name == u"copy") {
                m_entries.append({true, outputOf(value, true), line});
            } else if (name == u"build" || name == u"b") {
                if (lastBuilt >= 0)
                    m_entries[lastBuilt].sharesKey = true;
                lastBuilt = m_entries.size();
                m_entries.append({false, outputOf(value, false), line, key});
                key[0].line = key[1].line = -1;
            }
        }
    }

    std::optional<QStringConverter::Encoding> m_encoding; ///< Of a file with a byte order mark.
    QByteArray m_lineEnd;
    QByteArrayList m_lines;
    QList<MgcbEntry> m_entries;
};

/// The one with the usual name comes first.
QList<MgcbFile> contentProjects(const QDir &root)
{
    QList<MgcbFile> projects;
    for (const QString &name : root.entryList({"*.mgcb"}, QDir::Files, QDir::Name)) {
        try {
            projects.insert(name == u"Content.mgcb" ? 0 : projects.size(),
                            MgcbFile(root.filePath(name)));
        } catch (const Error &) {
            continue;
        }
    }
    return projects;
}

/// The format has no way to escape these.
bool fitsMgcb(const QString &file)
{
    static const QRegularExpression separators("[;\r\n]");
    return !file.contains(separators);
}

} // namespace

std::optional<MgcbUpdate> missingMgcbEntries(const QString &atlasPath, const Asset &asset)
{
    const QDir root(contentRoot(atlasPath));
    QList<MgcbFile> projects = atlasPath.isEmpty() ? QList<MgcbFile>() : contentProjects(root);
    if (projects.isEmpty())
        return std::nullopt;

    const QString atlas = root.relativeFilePath(QFileInfo(atlasPath).absoluteFilePath());
    const QString sheetPath = findSheet(atlasPath, asset.atlas.texture).path;
    const std::optional<QString> texture =
        sheetPath.isEmpty() ? std::nullopt : textureName(atlasPath, sheetPath);
    const QString sheet = root.relativeFilePath(sheetPath);
    const QStringList names{asset.atlas.texture.trimmed().replace(u'\\', u'/'),
                            texture.value_or(QString())};

    const bool lacksAtlas =
        fitsMgcb(atlas) && std::ranges::none_of(projects, [&](const MgcbFile &file) {
            return file.find(true, {atlas});
        });
    const auto builder = std::ranges::find_if(
        projects, [&](const MgcbFile &file) { return file.find(false, names); });
    const bool isBuilt = builder != projects.end();
    MgcbFile &project = isBuilt ? *builder : projects.first();
    const bool lacksSheet = !isBuilt && texture && fitsMgcb(sheet);
    const bool lacksKey = isBuilt && asset.atlas.colorKey &&
                          project.setKey(*project.find(false, names), *asset.atlas.colorKey);

    const QString title = QFileInfo(project.path).fileName();
    QStringList sentences;
    if (lacksKey)
        sentences.append(Tr::tr("%1 builds the sheet without the atlas's colour key.").arg(title));
    if (lacksSheet) {
        const auto [color, enabled] = keyParameters(asset.atlas.colorKey);
        project.append(sheet, {"/importer:TextureImporter", "/processor:TextureProcessor",
                               color.stated(color.value), enabled.stated(enabled.value),
                               "/build:" + sheet});
        sentences.append(Tr::tr("%1 does not build %2.").arg(title, sheet));
    }
    if (lacksAtlas) {
        project.append(atlas, {"/copy:" + atlas});
        sentences.append(Tr::tr("%1 does not copy %2.").arg(title, atlas));
    }
    if (sentences.isEmpty())
        return std::nullopt;
    return MgcbUpdate{project.path, sentences.join(u' '), project.bytes()};
}

} // namespace peg
