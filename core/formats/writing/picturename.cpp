#include "core/formats/writing/picturename.h"

#include "core/base/text.h"
#include "core/formats/atlas/sheetfinder.h"

#include <QRegularExpression>

namespace peg {

PictureName::PictureName(const QDir &folder, const QString &stem)
    : m_folder(folder), m_stem(stem),
      m_files(folder.entryList(QDir::Files | QDir::Hidden | QDir::System, QDir::NoSort))
{
    for (const QString &name : std::as_const(m_files)) {
        if (const QFileInfo file(name); couldBeSheet(m_folder.filePath(name)))
            m_stems.insert(file.completeBaseName().toCaseFolded());
    }
}

QStringList PictureName::existing() const
{
    QStringList names = m_files.filter(QRegularExpression(QRegularExpression::anchoredPattern(
        QRegularExpression::escape(m_stem) + R"((-\d+)?\.png)")));
    std::ranges::sort(names, [](const QString &a, const QString &b) {
        return naturalLess(a.chopped(4), b.chopped(4));
    });
    for (QString &name : names)
        name = m_folder.filePath(name);
    return names;
}

QString PictureName::free(const std::function<bool(const QString &)> &isAvoided) const
{
    for (int number = 1;; ++number) {
        const QString stem = number > 1 ? m_stem + u'-' + QString::number(number) : m_stem;
        if (!isTaken(stem) && !isAvoided(m_folder.filePath(stem + ".png")))
            return m_folder.filePath(stem + ".png");
    }
}

QString fileNamePart(const QString &name)
{
    static const QRegularExpression special(R"([^\w-])",
                                            QRegularExpression::UseUnicodePropertiesOption);
    return name.left(60).replace(special, "_");
}

OutputFile generatedPicture(const QString &path, const QByteArray &png, const PngMark &mark)
{
    return {path, markPng(png, mark), [owner = mark.owner](const QByteArray &old) {
                const std::optional<PngMark> found = markOf(old);
                return found && found->owner == owner;
            }};
}

bool isGeneratedFor(const QString &path, const QString &owner)
{
    const std::optional<PngMark> mark = markOnDisk(path);
    return mark && mark->owner == owner;
}

} // namespace peg
