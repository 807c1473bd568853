#pragma once

#include "widgets/stage/setupform.h"

#include <QTabWidget>

class QPlainTextEdit;

namespace peg {

/// The set-up of the actors and of the stage, and the log. It keeps up only while it shows.
class StageSidebar : public QTabWidget
{
public:
    /// `actorTools` go beside the list of actors.
    StageSidebar(StageModel &model, ClipNames &names, const QList<QWidget *> &actorTools);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();
    void refreshLog();

    StageModel &m_model;
    QComboBox *m_actors;
    QList<Form *> m_actorForms;
    Form *m_stageForm;
    QPlainTextEdit *m_log;
    qint64 m_logged = 0;
};

} // namespace peg
