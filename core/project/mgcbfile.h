#pragma once

#include <QMap>
#include <QRgb>
#include <QSet>
#include <QSize>
#include <QStringConverter>
#include <QStringList>

#include <optional>

namespace peg {

struct MgcbParameter {
    QString name;
    QString value;

    QString asLine() const { return "/processorParam:" + name + u'=' + value; }
};
using MgcbParameters = QList<MgcbParameter>;

/// What makes the texture processor apply this colour key, or none.
MgcbParameters keyParameters(std::optional<QRgb> key);
/// The key that the texture processor applies unless it is told otherwise.
constexpr QRgb pipelineDefaultKey = qRgb(255, 0, 255);

/// A `/build` or a `/copy`.
struct MgcbEntry {
    bool isCopy = false;
    QString source; ///< From the content root.
    QString output; ///< From the content root. A built file's name has no suffix in the game.
    int line = 0;
    /// The parameters in force. Each lasts until a processor is named again.
    QMap<QString, QString> parameters;
    QMap<QString, int> parameterLines; ///< Of those stated since the last `/build`.
    QList<int> optionLines;            ///< Every importer, processor and parameter since then.
    bool passesOnParameters = false;   ///< The next entry to be built inherits them.
    bool passesOnImporter = false;

    std::optional<QRgb> colorKey() const;
    /// Whether the processor stretches a picture of this size.
    bool resizes(QSize size) const;
};

/// A content project as lines of bytes, so that what is not edited stays as it is.
class MgcbFile
{
public:
    explicit MgcbFile(const QString &path);

    const QString &path() const { return m_path; }
    QString name() const;
    bool hasReachProfile() const { return m_reach; }

    /// The entry that builds the picture that the game knows by one of these names.
    const MgcbEntry *findTexture(const QStringList &names) const;
    const MgcbEntry *findBuild(const QString &source) const;
    const MgcbEntry *findCopy(const QString &output) const;

    void append(const QString &file, const QStringList &options);
    /// Changes them for this entry alone.
    void setParameters(const MgcbEntry &entry, const MgcbParameters &wanted);
    /// Puts `option`, if there is one, in place of an entry and the options that only it uses.
    void replace(const MgcbEntry &entry, const QString &option);

    QByteArray bytes() const;

private:
    QByteArray lineOf(const QString &text) const { return text.toUtf8() + m_lineEnd; }
    void addEntry(MgcbEntry entry, QString files);
    void readEntries();

    QString m_path;
    std::optional<QStringConverter::Encoding> m_encoding; ///< Of a file with a byte order mark.
    QByteArray m_lineEnd;
    QByteArrayList m_lines;
    QSet<int> m_removedLines;
    QList<MgcbEntry> m_entries;
    bool m_reach = false;
};

/// The projects in a content root that can be read. The one with the usual name comes first.
QList<MgcbFile> contentProjects(const QString &root);

} // namespace peg
