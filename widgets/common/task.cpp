#include "widgets/common/task.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/document/backgroundjob.h"
#include "widgets/common/controls.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QDialog>
#include <QProgressBar>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QTimer>

#include <future>

namespace peg {

namespace {

int runningTasks = 0;

/// Stays up until the work has really stopped, because the work may be using its caller's data.
class TaskDialog : public QDialog
{
public:
    TaskDialog(QWidget *parent, const QString &title, Progress &progress,
               std::function<bool()> isDone)
        : QDialog(parent), m_progress(progress)
    {
        setObjectName("task");
        setWindowTitle(title);
        auto *bar = named(new QProgressBar, title);
        bar->setMinimumWidth(320);
        auto *cancel = new QPushButton(Tr::tr("Cancel"));
        connect(cancel, &QPushButton::clicked, this, &TaskDialog::reject);
        auto *layout = new QVBoxLayout(this);
        layout->addWidget(makeLabel(title));
        layout->addLayout(makeRow({bar, cancel}));

        auto *timer = new QTimer(this);
        connect(timer, &QTimer::timeout, this, [this, bar, cancel, isDone = std::move(isDone)] {
            bar->setMaximum(m_progress.percent() < 0 ? 0 : 100);
            bar->setValue(m_progress.percent());
            cancel->setDisabled(m_progress.isCancelled());
            if (isDone())
                accept();
        });
        timer->start(30);
    }

    void reject() override { m_progress.cancel(); }

private:
    Progress &m_progress;
};

} // namespace

bool isWindowHeld()
{
    return runningTasks > 0 || QApplication::activeModalWidget();
}

bool runTask(QWidget *parent, const QString &title, const std::function<void(Progress &)> &work)
{
    using namespace std::chrono_literals;
    const QScopedValueRollback running(runningTasks, runningTasks + 1);
    Progress progress;
    std::future<void> result = startThread([&] { work(progress); });
    const auto isDone = [&] { return result.wait_for(0ms) == std::future_status::ready; };
    // A dialog that only flashed would distract. Until it is due, keys and clicks wait their turn.
    for (const QDeadlineTimer due(200ms);
         result.wait_for(10ms) != std::future_status::ready && !due.hasExpired();)
        QApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
    if (!isDone())
        TaskDialog(parent, title, progress, isDone).exec();
    try {
        result.get();
    } catch (const Cancelled &) {
        return false;
    } catch (const std::bad_alloc &) {
        throw outOfMemory();
    }
    return true;
}

} // namespace peg
