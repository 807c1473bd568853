#pragma once

#include "core/document/backgroundjob.h"
#include "core/project/build.h"
#include "widgets/common/panel.h"

class QTreeWidget;

namespace peg {

/// A project's atlases, and which of them are stale. It looks only while it can be seen.
class ProjectPanel : public Panel
{
    Q_OBJECT

public:
    ProjectPanel();

    /// `project` is empty for none. `atlas` is the one that is open beside it.
    void setProject(const QString &project, const QString &atlas);
    const QString &project() const { return m_project; }

signals:
    void openWanted(const QString &atlas);

protected:
    void showEvent(QShowEvent *event) override;

private:
    struct Row {
        QString atlas;
        QString name;
        QByteArray stamp; ///< Of all its files, when it was checked.
        std::optional<BuildResult> result;
    };

    BackgroundJob::Work look();
    void present(const QList<Row> &rows, const QString &failure);

    QString m_project;
    QString m_atlas;
    QList<Row> m_rows;
    QTreeWidget *m_list;
    QLabel *m_failure = makeLabel();
    BackgroundJob m_watch;
};

} // namespace peg
