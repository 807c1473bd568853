#include "core/project/mgcbfile.h"

#include "core/base/diagnostic.h"
#include "core/base/files.h"

#include <QDir>
#include <QRegularExpression>

#include <bit>

namespace peg {

namespace {

QMap<QString, QString> processorDefaults()
{
    QMap<QString, QString> defaults{{"ResizeToPowerOfTwo", "False"}};
    for (const MgcbParameter &parameter : keyParameters(pipelineDefaultKey))
        defaults.insert(parameter.name, parameter.value);
    return defaults;
}

bool isSameValue(QString stated, const QString &value)
{
    return stated.remove(u' ').compare(value, Qt::CaseInsensitive) == 0;
}

/// Of several entries for one file, the last counts.
template <class Matches>
const MgcbEntry *lastEntry(const QList<MgcbEntry> &entries, const Matches &matches)
{
    const auto found = std::find_if(entries.rbegin(), entries.rend(), matches);
    return found == entries.rend() ? nullptr : &*found;
}

} // namespace

MgcbParameters keyParameters(std::optional<QRgb> key)
{
    const QRgb color = key.value_or(pipelineDefaultKey);
    return {{"ColorKeyColor",
             QString("%1,%2,%3,255").arg(qRed(color)).arg(qGreen(color)).arg(qBlue(color))},
            {"ColorKeyEnabled", key ? "True" : "False"}};
}

std::optional<QRgb> MgcbEntry::colorKey() const
{
    const QStringList channels = parameters["ColorKeyColor"].split(u',');
    if (!isSameValue(parameters["ColorKeyEnabled"], "True") || channels.size() < 3)
        return std::nullopt;
    return qRgba(channels[0].toInt(), channels[1].toInt(), channels[2].toInt(),
                 channels.value(3, "255").toInt());
}

bool MgcbEntry::resizes(QSize size) const
{
    const bool fits =
        std::has_single_bit(uint(size.width())) && std::has_single_bit(uint(size.height())) &&
        (size.width() == size.height() || !isSameValue(parameters["MakeSquare"], "True"));
    return !size.isEmpty() && !fits && isSameValue(parameters["ResizeToPowerOfTwo"], "True");
}

MgcbFile::MgcbFile(const QString &path) : m_path(path)
{
    QByteArray bytes = readFile(path);
    m_encoding = QStringConverter::encodingForData(bytes);
    if (m_encoding)
        bytes = QString(QStringDecoder(*m_encoding)(bytes)).toUtf8();
    m_lineEnd = bytes.contains("\r\n") ? "\r" : "";
    m_lines = bytes.split('\n');
    readEntries();
}

QString MgcbFile::name() const
{
    return QFileInfo(m_path).fileName();
}

const MgcbEntry *MgcbFile::findTexture(const QStringList &names) const
{
    // An atlas that is built by mistake often has the name of its sheet.
    return lastEntry(m_entries, [&](const MgcbEntry &entry) {
        return !entry.isCopy && names.contains(entry.output, Qt::CaseInsensitive) &&
               !entry.source.endsWith(u".xml", Qt::CaseInsensitive);
    });
}

const MgcbEntry *MgcbFile::findBuild(const QString &source) const
{
    return lastEntry(m_entries, [&](const MgcbEntry &entry) {
        return !entry.isCopy && entry.source.compare(source, Qt::CaseInsensitive) == 0;
    });
}

const MgcbEntry *MgcbFile::findCopy(const QString &output) const
{
    return lastEntry(m_entries, [&](const MgcbEntry &entry) {
        return entry.isCopy && entry.output.compare(output, Qt::CaseInsensitive) == 0;
    });
}

void MgcbFile::append(const QString &file, const QStringList &options)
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

void MgcbFile::setParameters(const MgcbEntry &entry, const MgcbParameters &wanted)
{
    QByteArray added;
    QByteArray restored;
    for (const MgcbParameter &parameter : wanted) {
        const MgcbParameter current{parameter.name, entry.parameters[parameter.name]};
        if (isSameValue(current.value, parameter.value))
            continue;
        if (entry.parameterLines.contains(parameter.name))
            m_lines[entry.parameterLines[parameter.name]] = lineOf(parameter.asLine());
        else
            added += lineOf(parameter.asLine()) + '\n';
        if (entry.passesOnParameters)
            restored += '\n' + lineOf(current.asLine());
    }
    m_lines[entry.line] = added + m_lines[entry.line] + restored;
}

void MgcbFile::replace(const MgcbEntry &entry, const QString &option)
{
    if (option.isEmpty())
        m_removedLines.insert(entry.line);
    else
        m_lines[entry.line] = lineOf(option);
    if (entry.passesOnParameters || entry.passesOnImporter)
        return;
    for (const int line : entry.optionLines)
        m_removedLines.insert(line);
}

QByteArray MgcbFile::bytes() const
{
    QByteArrayList kept;
    for (int line = 0; line < m_lines.size(); ++line) {
        if (!m_removedLines.contains(line))
            kept.append(m_lines[line]);
    }
    QByteArray joined = kept.join('\n');
    if (!m_encoding)
        return joined;
    return QStringEncoder(*m_encoding, QStringConverter::Flag::WriteBom)(QString::fromUtf8(joined));
}

/// `files` is `source` or `source;output`.
void MgcbFile::addEntry(MgcbEntry entry, QString files)
{
    const QDir root = QFileInfo(m_path).absoluteDir();
    files.replace(u'\\', u'/');
    const QFileInfo output(root, files.section(u';', -1));
    entry.source = root.relativeFilePath(root.filePath(files.section(u';', 0, 0)));
    entry.output = root.relativeFilePath(
        entry.isCopy ? output.filePath() : output.dir().filePath(output.completeBaseName()));
    m_entries.append(std::move(entry));
}

void MgcbFile::readEntries()
{
    static const QRegularExpression option(R"(^(?:/|--?)(\w+)[:=](.*)$)");
    static const QRegularExpression parameter(R"(^(\w+)[:=](.*)$)");
    MgcbEntry next{.parameters = processorDefaults()};
    bool namesImporter = false;
    bool namesProcessor = false;
    qsizetype lastBuilt = -1;
    for (int line = 0; line < m_lines.size(); ++line) {
        const QRegularExpressionMatch match =
            option.match(QString::fromUtf8(m_lines[line]).trimmed());
        // Only the one-letter forms mind their case.
        const QString name =
            match.capturedLength(1) > 1 ? match.captured(1).toLower() : match.captured(1);
        const QString value = match.captured(2);
        if (name == u"profile" || name == u"g") {
            m_reach = isSameValue(value, "Reach");
        } else if (name == u"importer" || name == u"i") {
            namesImporter = true;
            next.optionLines.append(line);
        } else if (name == u"processor" || name == u"p") {
            namesProcessor = true;
            next.parameters = processorDefaults();
            next.parameterLines.clear();
            next.optionLines.append(line);
        } else if (name == u"processorparam" || name == u"P") {
            const QRegularExpressionMatch stated = parameter.match(value);
            next.parameters.insert(stated.captured(1), stated.captured(2));
            next.parameterLines.insert(stated.captured(1), line);
            next.optionLines.append(line);
        } else if (name == u"copy") {
            addEntry({.isCopy = true, .line = line}, value);
        } else if (name == u"build" || name == u"b") {
            if (lastBuilt >= 0) {
                m_entries[lastBuilt].passesOnParameters = !namesProcessor;
                m_entries[lastBuilt].passesOnImporter = !namesImporter;
            }
            lastBuilt = m_entries.size();
            next.line = line;
            addEntry(next, value);
            next.parameterLines.clear();
            next.optionLines.clear();
            namesImporter = namesProcessor = false;
        }
    }
}

QList<MgcbFile> contentProjects(const QString &root)
{
    const QDir folder(root);
    QList<MgcbFile> projects;
    for (const QString &name : folder.entryList({"*.mgcb"}, QDir::Files, QDir::Name)) {
        try {
            projects.insert(name == u"Content.mgcb" ? 0 : projects.size(),
                            MgcbFile(folder.filePath(name)));
        } catch (const Error &) {
            continue;
        }
    }
    return projects;
}

} // namespace peg
