#include "app/editor/filedialogs.h"

#include "core/base/tr.h"
#include "core/formats/formats.h"

#include <QFileDialog>

namespace peg {

namespace {

QString nameFilter(const QString &name, const QStringList &suffixes)
{
    return name + " (*." + suffixes.join(" *.") + u')';
}

} // namespace

QStringList chooseFilesToOpen(const Editor &editor)
{
    QStringList filters;
    QStringList suffixes;
    for (const Format &format : formats()) {
        if (format.read && !format.suffixes.isEmpty()) {
            filters.append(nameFilter(format.name, format.suffixes));
            suffixes += format.suffixes;
        }
    }
    suffixes.removeDuplicates();
    filters.prepend(nameFilter(Tr::tr("Sheets and atlases"), suffixes));
    filters.append(Tr::tr("All files") + " (*)");
    return QFileDialog::getOpenFileNames(&editor.window, Tr::tr("Open"), editor.folder(),
                                         filters.join(";;"));
}

QStringList chooseArt(const Editor &editor)
{
    const QStringList filters{nameFilter(Tr::tr("Art"), artSuffixes()),
                              Tr::tr("All files") + " (*)"};
    return QFileDialog::getOpenFileNames(&editor.window, Tr::tr("Add Art"), editor.folder(),
                                         filters.join(";;"));
}

QString chooseImage(const Editor &editor, const QString &title)
{
    return QFileDialog::getOpenFileName(&editor.window, title, editor.folder(),
                                        nameFilter(Tr::tr("Image"), imageSuffixes() << "gif"));
}

QString chooseFolder(const Editor &editor, const QString &title)
{
    return QFileDialog::getExistingDirectory(&editor.window, title, editor.folder());
}

QString chooseAtlasPath(const Editor &editor)
{
    QString suggested = editor.document.path();
    if (suggested.isEmpty()) {
        const QString stem =
            QDir(editor.folder()).filePath(QFileInfo(editor.session.name()).completeBaseName());
        suggested = stem + (QFileInfo::exists(stem + ".xml") ? "-atlas.xml" : ".xml");
    }
    QFileDialog dialog(&editor.window, Tr::tr("Save As"), suggested,
                       nameFilter(Tr::tr("MonoGame atlas"), {"xml"}));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("xml");
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace peg
