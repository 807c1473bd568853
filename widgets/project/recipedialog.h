#pragma once

#include "core/project/projectfile.h"
#include "widgets/dialogs/formdialog.h"

class QListWidget;

namespace peg {

/// Shows what a project file will say of an atlas, and chooses its exports.
class RecipeDialog : public FormDialog
{
public:
    /// `folder` can be changed unless it has a project already.
    RecipeDialog(QWidget *parent, const Recipe &recipe, const QString &folder);

    QString projectPath() const { return root().filePath(Project::fileName); }
    QList<ExportJob> exports() const;
    bool exportsOnSave() const { return m_recipe.exportsOnSave; }

protected:
    void fieldChanged() override;

private:
    QDir root() const { return {QDir::fromNativeSeparators(m_folder)}; }

    Recipe m_recipe;
    QString m_folder;
    QLabel *m_sources = makeLabel();
    QListWidget *m_exports;
};

} // namespace peg
