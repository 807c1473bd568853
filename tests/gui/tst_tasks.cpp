#include "tests/gui/atsquares.h"
#include "widgets/common/task.h"

#include <QSemaphore>

namespace peg::test {

class TasksTest : public QObject
{
    Q_OBJECT

private slots:
    void theWindowLivesButIsHeldWhileATaskRuns()
    {
        AtSquares at;
        QSemaphore ticked;
        bool wasBusy = false;
        QTimer::singleShot(0, this, [&] {
            wasBusy = at.window.editor().isBusy();
            ticked.release();
        });
        QVERIFY(runTask(&at.window, "Work", [&](Progress &) { ticked.acquire(); }));
        QVERIFY(wasBusy);
        QVERIFY(!at.window.editor().isBusy());
    }
};

PEG_TEST(TasksTest)

} // namespace peg::test

#include "tst_tasks.moc"
