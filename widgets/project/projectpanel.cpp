#include "widgets/project/projectpanel.h"

#include "core/document/session.h"
#include "core/formats/atlas/sheetusers.h"
#include "widgets/common/icons.h"
#include "widgets/common/theme.h"
#include "widgets/dialogs/tables.h"

#include <QElapsedTimer>
#include <QJsonDocument>

namespace peg {

namespace {

QByteArray stampOfRecipe(const Project &project, const Recipe &recipe)
{
    QStringList paths = sheetsNamedBy(recipe.atlas) << recipe.atlas;
    for (const ArtSource &source : recipe.sources)
        paths += source.paths;
    for (const ExportJob &job : recipe.exports)
        paths.append(job.path);
    return stampOf(paths) + QJsonDocument(project.jsonOf(recipe)).toJson();
}

void showResult(QTreeWidgetItem &item, const std::optional<BuildResult> &result)
{
    constexpr qsizetype mostReasons = 8;
    const Theme &theme = Theme::current();
    QStringList reasons;
    if (!result) {
        item.setText(1, "…");
        item.setIcon(0, icon("circle", theme.dimText));
    } else if (result->failure) {
        item.setText(1, Tr::tr("fails"));
        item.setIcon(0, icon("circle-x", theme.error));
        reasons.append(noticeOf(*result->failure).text);
    } else if (!result->stale.isEmpty()) {
        item.setText(1, Tr::tr("stale"));
        item.setIcon(0, icon("triangle-alert", theme.warning));
        for (const StaleFile &file : result->stale)
            reasons += file.reasons;
    } else {
        item.setText(1, {});
        item.setIcon(0, icon("circle-check", theme.good));
    }
    item.setForeground(1, theme.dimText);
    reasons.removeDuplicates();
    reasons.prepend(item.text(0));
    for (const int column : {0, 1})
        item.setToolTip(column, plainTip(reasons.mid(0, mostReasons).join(u'\n')));
}

} // namespace

ProjectPanel::ProjectPanel()
    : Panel(Tr::tr("Project")), m_list(makeTable(Tr::tr("Atlases"), {{}, {}})),
      m_watch(300, [this] { return look(); })
{
    m_list->setHeaderHidden(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setTextElideMode(Qt::ElideLeft);
    m_list->setMinimumHeight(48);
    m_list->viewport()->setBackgroundRole(QPalette::Window);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_failure->setWordWrap(true);
    m_failure->setMargin(10);
    m_failure->hide();
    column()->addWidget(m_failure);
    column()->addWidget(m_list);
    setFocusProxy(m_list);
    connect(m_list, &QTreeWidget::activated, this,
            [this](const QModelIndex &index) { emit openWanted(m_rows[index.row()].atlas); });
}

void ProjectPanel::setProject(const QString &project, const QString &atlas)
{
    m_project = project;
    m_atlas = atlas;
    m_watch.schedule();
}

void ProjectPanel::showEvent(QShowEvent *)
{
    m_watch.schedule();
}

BackgroundJob::Work ProjectPanel::look()
{
    if (m_project.isEmpty() || !isVisible())
        return {};
    QHash<QString, Row> known;
    for (const Row &row : std::as_const(m_rows))
        known.insert(row.atlas, row);
    return [this, path = m_project, known](Progress &progress) -> BackgroundJob::Finish {
        QList<Row> rows;
        QString failure;
        QElapsedTimer spent;
        try {
            const Project project(path);
            for (const Recipe &recipe : project.recipes()) {
                Row row = known.value(recipe.atlas, {recipe.atlas, project.relative(recipe.atlas)});
                const QByteArray stamp = stampOfRecipe(project, recipe);
                // A large project is shown as far as it has been checked.
                if (stamp != row.stamp && (!spent.isValid() || spent.elapsed() < 1000)) {
                    if (!spent.isValid())
                        spent.start();
                    row.stamp = stamp;
                    row.result = buildAtlas(project, recipe, BuildMode::Check, progress);
                }
                rows.append(row);
            }
        } catch (const Error &error) {
            failure = noticeOf(error.diagnostic).text;
        }
        return [this, rows, failure] {
            present(rows, failure);
            QTimer::singleShot(1000, this, [this] {
                if (!m_watch.isPending())
                    m_watch.schedule();
            });
        };
    };
}

void ProjectPanel::present(const QList<Row> &rows, const QString &failure)
{
    m_rows = rows;
    m_failure->setText(failure);
    m_failure->setVisible(!failure.isEmpty());
    while (m_list->topLevelItemCount() > rows.size())
        delete m_list->topLevelItem(int(rows.size()));
    for (int i = 0; i < rows.size(); ++i) {
        QTreeWidgetItem *item =
            i < m_list->topLevelItemCount() ? m_list->topLevelItem(i) : new QTreeWidgetItem(m_list);
        QFont font;
        font.setBold(isSameFile(rows[i].atlas, m_atlas));
        item->setFont(0, font);
        item->setText(0, rows[i].name);
        showResult(*item, rows[i].result);
    }
}

} // namespace peg
