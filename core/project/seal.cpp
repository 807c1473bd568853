#include "core/project/seal.h"

#include "core/formats/frames/looseframes.h"
#include "core/project/record.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>

namespace peg {

Seal::Seal(const Project &project, const Recipe &recipe, Progress &progress)
    : m_project(project), m_path(Record::pathOf(project, recipe).section(u'.', 0, -2) + ".built"),
      m_inputs(QCoreApplication::applicationVersion().toUtf8() +
               QJsonDocument(project.jsonOf(recipe)).toJson())
{
    const QStringList suffixes = artSuffixes();
    QStringList lines;
    const auto add = [&](const QString &file, const QString &name) {
        m_sources.insert(file);
        lines.append(name + u' ' + QString::fromLatin1(versionOnDisk(file)));
    };
    for (const ArtSource &source : recipe.sources) {
        for (const QString &path : source.paths) {
            const QString name = project.relative(path);
            if (!QFileInfo(path).isDir()) {
                add(path, name);
                continue;
            }
            for (const QFileInfo &file : filesUnder(path, progress)) {
                if (suffixes.contains(file.suffix().toLower()) && !file.fileName().startsWith(u'.'))
                    add(file.filePath(), name + file.filePath().mid(path.size()));
            }
        }
    }
    lines.sort();
    m_inputs += lines.join(u'\n').toUtf8();
}

QString Seal::digestWith(const QStringList &names) const
{
    QByteArray all = m_inputs;
    for (const QString &name : names)
        all += name.toUtf8() + versionOnDisk(m_project.absolute(name));
    return QString::fromLatin1(versionOf(all));
}

bool Seal::holds() const
{
    return std::ranges::any_of(readJsonLines(m_path), [&](const QJsonObject &line) {
        return line["digest"] == digestWith(line["files"].toVariant().toStringList());
    });
}

OutputFile Seal::over(const QStringList &files) const
{
    QStringList names;
    for (const QString &file : files) {
        if (!m_sources.contains(file))
            names.append(m_project.relative(file));
    }
    names.removeDuplicates();
    const QJsonObject line{{"digest", digestWith(names)},
                           {"files", QJsonArray::fromStringList(names)}};
    return projectData(m_path, QJsonDocument(line).toJson(QJsonDocument::Compact) + '\n');
}

} // namespace peg
