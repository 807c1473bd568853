#include "widgets/project/recipedialog.h"

#include "core/base/tr.h"
#include "core/project/options.h"
#include "widgets/dialogs/tables.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>

namespace peg {

namespace {

QString packingText(const std::optional<PackOptions> &packing)
{
    const QJsonObject flags = flagsOf(packing.value_or(PackOptions()));
    QStringList words;
    for (const QString &name : flags.keys())
        words.append(flags[name].isBool() ? name
                                          : name + u' ' + QString::number(flags[name].toInt()));
    return words.isEmpty() ? Tr::tr("The defaults") : words.join(", ");
}

} // namespace

RecipeDialog::RecipeDialog(QWidget *parent, const Recipe &recipe, const QString &folder)
    : FormDialog(parent, Tr::tr("Keep in a Project"), Tr::tr("Keep")), m_recipe(recipe),
      m_folder(QDir::toNativeSeparators(folder)), m_exports(makeNoteList(Tr::tr("Exports")))
{
    QLineEdit *field = text(Tr::tr("Project folder"), m_folder);
    auto *browse = new QPushButton(Tr::tr("Choose…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, [this] {
        const QString chosen =
            QFileDialog::getExistingDirectory(this, Tr::tr("Project folder"), m_folder);
        if (chosen.isEmpty())
            return;
        m_folder = QDir::toNativeSeparators(chosen);
        showFields();
        fieldChanged();
    });
    field->setEnabled(!QFileInfo::exists(projectPath()));
    browse->setVisible(field->isEnabled());
    addRow(Tr::tr("Project folder"), {field, browse});
    m_sources->setWordWrap(true);
    addRow(Tr::tr("Sources"), {m_sources});
    addRow(Tr::tr("Packing"), {makeLabel(packingText(recipe.sources.packing))});
    for (qsizetype i = 0; i < recipe.exports.size(); ++i)
        (new QListWidgetItem(m_exports))->setCheckState(Qt::Checked);
    m_exports->setMaximumHeight(110);
    connect(m_exports, &QListWidget::itemChanged, this, &RecipeDialog::fieldChanged);
    if (recipe.exports.isEmpty()) {
        m_exports->setParent(this);
        m_exports->hide();
    } else {
        addRow(m_exports);
        addRow(flag(Tr::tr("Update the exports at each save"), m_recipe.exportsOnSave));
    }
    addNote(Tr::tr(
        "Commit the atlas, spritepeg.json and the .spritepeg folder, and anyone can bring it up to "
        "date. Art that you add and the way that you pack are noted at each save."));
    setMinimumWidth(520);
    RecipeDialog::fieldChanged();
}

QList<ExportJob> RecipeDialog::exports() const
{
    QList<ExportJob> ticked;
    for (int row = 0; row < m_exports->count(); ++row) {
        if (m_exports->item(row)->checkState() == Qt::Checked)
            ticked.append(m_recipe.exports[row]);
    }
    return ticked;
}

void RecipeDialog::fieldChanged()
{
    const auto isOutside = [this](const QString &path) {
        const QString relative = root().relativeFilePath(path);
        return relative.startsWith(u"../") || QDir::isAbsolutePath(relative);
    };
    QStringList sources;
    bool hasOutsideSource = false;
    for (const ArtSource &source : std::as_const(m_recipe.sources)) {
        sources.append(root().relativeFilePath(source.paths.first()) +
                       (source.paths.size() > 1 ? "…" : ""));
        hasOutsideSource = hasOutsideSource || isOutside(source.paths.first());
    }
    m_sources->setText(sources.isEmpty() ? Tr::tr("None") : sources.join(", "));
    const QSignalBlocker quiet(m_exports);
    for (int row = 0; row < m_exports->count(); ++row)
        m_exports->item(row)->setText(root().relativeFilePath(m_recipe.exports[row].path));

    if (root().isRelative() || !root().exists() || isOutside(m_recipe.atlas) ||
        std::ranges::any_of(exports(), isOutside, &ExportJob::path))
        setOutcome(Tr::tr("The folder must hold the atlas and its exports."), false);
    else
        setOutcome(hasOutsideSource
                       ? Tr::tr("Some art is outside the folder, so others may lack it.")
                       : QString(),
                   true);
}

} // namespace peg
