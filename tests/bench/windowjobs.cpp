#include "app/editor/mainwindow.h"
#include "app/editor/preferences.h"
#include "core/edits/regions.h"
#include "tests/bench/jobs.h"
#include "tests/bench/measure.h"
#include "tests/support/helpers.h"
#include "widgets/playback/playbackpanel.h"
#include "widgets/sheet/sheetview.h"

#include <QApplication>
#include <QDialog>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QOpenGLWidget>
#include <QPainter>
#include <QPushButton>
#include <QRegularExpression>
#include <QSignalSpy>
#include <QSlider>

#include <malloc.h>

namespace peg::bench {

namespace {

constexpr QSize windowSize(1440, 900);

/// The real window, as main() makes it, with settings and data of its own.
struct RealEditor {
    QSettings &themed()
    {
        applyPreferences(settings);
        return settings;
    }

    test::Folder folder;
    QSettings settings{folder.path("settings.ini"), QSettings::IniFormat};
    Clock clock;
    MainWindow window{{themed(), clock, folder.path()}};
    Document &document = window.editor().document;
};

void showWindow(QWidget &window)
{
    window.resize(windowSize);
    window.show();
    if (!QTest::qWaitForWindowExposed(&window))
        throw Error("The window did not appear.");
}

/// Opens an atlas, paused and at 1x so that any size of atlas shows as much.
void openAndSettle(RealEditor &editor, const QString &path)
{
    showWindow(editor.window);
    editor.window.files().open({path});
    while (!editor.window.editor().problems.isUpToDate())
        QTest::qWait(50);
    editor.window.editor().transport.setPlaying(false);
    editor.window.findChild<SheetView *>()->moveCamera([](Camera &camera) {
        camera.setZoom(1, {});
        camera.pan(-camera.toView(QPointF()));
    });
    editor.document.pickRegions({editor.document.atlas().regions.at(0).id});
    QTest::qWait(500);
}

Document::Edit editOfKind(const QString &kind)
{
    const QMap<QString, Document::Edit> edits{
        {"move", [](Snapshot &s) { moveRegions(s.atlas, s.selection.regions, {1, 0}); }},
        {"rename", [](Snapshot &s) { s.atlas.regions.editAt(0).name += u'x'; }},
        {"retime", [](Snapshot &s) { ++s.atlas.clips.editAt(0).delay; }},
        {"add", [](Snapshot &s) {
             s.selection.pickRegions(s.atlas, {addRegion(s.atlas, {4, 4, 32, 32}, "new")});
         }}};
    return edits[kind];
}

/// ATLAS KIND
double editAndUndo(const QStringList &arguments)
{
    constexpr int times = 30;
    RealEditor editor;
    openAndSettle(editor, arguments[0]);
    const Document::Edit edit = editOfKind(arguments[1]);
    return secondsFor([&] {
               for (int i = 0; i < times; ++i) {
                   editor.document.edit("Edit", edit);
                   QApplication::processEvents();
                   editor.document.history().undo();
                   QApplication::processEvents();
               }
           }) /
           times;
}

/// Times the gaps in the window's handling of events, and answers its dialogs as a user in a hurry
/// would.
class StallWatch
{
public:
    StallWatch()
    {
        m_pulse.callOnTimeout([this] {
            m_stall = std::max(m_stall, m_silence.restart());
            answer(qobject_cast<QDialog *>(QApplication::activeModalWidget()));
        });
        m_pulse.start(5);
    }

    qint64 longest = 0;

    /// Names slow work on standard error.
    void time(const QString &name, const std::function<void()> &work)
    {
        m_stall = 0;
        m_silence.start();
        work();
        QTest::qWait(30);
        longest = std::max(longest, m_stall);
        if (m_stall > 90)
            qInfo("%s: %lld ms", qPrintable(name), m_stall);
    }

private:
    void answer(QDialog *dialog)
    {
        if (!dialog || dialog->objectName() == u"task")
            return;
        if (!m_patience.contains(dialog)) {
            m_patience.insert(dialog, QDeadlineTimer(dialog->inherits("QFileDialog") ? 0 : 10'000));
            QObject::connect(dialog, &QObject::destroyed,
                             [this, dialog] { m_patience.remove(dialog); });
            QTimer::singleShot(0, dialog, [dialog] { fillIn(*dialog); });
        } else if (m_patience[dialog].hasExpired()) {
            dialog->reject();
        } else {
            for (QPushButton *button : dialog->findChildren<QPushButton *>()) {
                if (button->isDefault())
                    QTimer::singleShot(0, button, &QPushButton::click);
            }
        }
    }

    /// Enough for a renaming and a recolour to change something, and for the skin to be a layer.
    static void fillIn(const QDialog &dialog)
    {
        for (QLineEdit *field : dialog.findChildren<QLineEdit *>()) {
            if (field->accessibleName() == u"New name" || field->accessibleName() == u"Layer")
                QTest::keyClicks(field, "new_#");
        }
        for (QSlider *slider : dialog.findChildren<QSlider *>())
            slider->setValue(slider->maximum());
    }

    QTimer m_pulse;

    QElapsedTimer m_silence;
    qint64 m_stall = 0;
    QHash<QDialog *, QDeadlineTimer> m_patience;
};

/// The longest that the window goes without handling events: over opening an atlas, each command of
/// the menus on all regions and on all clips, its undoing, and closing. ATLAS [PATTERN]
double longestStall(const QStringList &arguments)
{
    RealEditor editor;
    editor.folder.write("sheet-8k.png", readFile("sheet-8k.png"));
    const QByteArray text = readFile(arguments[0]);
    openAndSettle(editor, editor.folder.write("atlas.xml", text));
    StallWatch watch;
    const QRegularExpression leaves(R"(^(file\.(?!save$)|(help|language|project|theme|tab)\.))");
    const QRegularExpression wanted(arguments.value(1));
    const Atlas atlas = editor.document.atlas();
    const auto idsOf = [](const auto &table) {
        QList<decltype(table.at(0).id)> ids;
        for (const auto &part : table)
            ids.append(part.id);
        return ids;
    };
    for (const bool onClips : {false, true}) {
        for (QAction *command : editor.window.editor().tab.findChildren<QAction *>()) {
            const QString id = command->objectName();
            if (!id.contains(u'.') || id.contains(leaves) || !id.contains(wanted))
                continue;
            editor.document.select([&](Selection &selection) {
                onClips ? selection.pickClips(idsOf(atlas.clips))
                        : selection.pickRegions(atlas, idsOf(atlas.regions));
            });
            QTest::qWait(30);
            if (!command->isEnabled())
                continue;
            const QString name = id + (onClips ? " on clips" : " on regions");
            for (int times = command->isCheckable() ? 2 : 1; times > 0; --times)
                watch.time(name, [&] { command->trigger(); });
            watch.time(name + ", undone", [&] { editor.document.history().setIndex(0); });
        }
    }
    const QString other = editor.folder.write("other.xml", text);
    watch.time("open", [&] {
        editor.window.files().open({other});
        while (!editor.window.editor().problems.isUpToDate())
            QTest::qWait(30);
    });
    watch.time("close", [&] { editor.window.findChild<QAction *>("file.close")->trigger(); });
    return double(watch.longest) / 1000;
}

/// The heap that 1,000 steps add, in MiB. Each moves a region on another page of the table.
double historyMebibytes(const QStringList &arguments)
{
    const auto heap = [] { return double(mallinfo2().uordblks + mallinfo2().hblkhd) / (1 << 20); };
    RealEditor editor;
    openAndSettle(editor, arguments[0]);
    const double before = heap();
    QSignalSpy kept(&editor.window.editor().session, &Session::keptForRecovery);
    for (int step = 0; step < 1000; ++step) {
        editor.document.edit("Edit", [&](Snapshot &s) {
            moveRegions(s.atlas, {s.atlas.regions.at(step * 997 % s.atlas.regions.size()).id},
                        {1, 0});
        });
        QApplication::processEvents();
    }
    // Work in the background holds memory of its own while it runs.
    while (kept.wait(10'000))
        continue;
    return heap() - before;
}

/// The least that shows a sheet: its visible part, and the outlines that meet it.
class BareSheet : public QWidget
{
public:
    BareSheet(const Asset &asset, const Camera &camera)
        : m_pixels(QPixmap::fromImage(asset.sheet.pixels())), m_camera(camera)
    {
        setAttribute(Qt::WA_OpaquePaintEvent);
        for (const Region &region : asset.atlas.regions)
            m_areas.append(region.area);
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), Qt::darkGray);
        const QTransform toView = m_camera.transform();
        const QRect visible = toView.inverted().mapRect(rect()) & m_pixels.rect();
        painter.setTransform(toView);
        painter.drawPixmap(visible, m_pixels, visible);
        QList<QRect> outlines;
        std::ranges::copy_if(m_areas, std::back_inserter(outlines),
                             [&](const QRect &area) { return area.intersects(visible); });
        painter.setPen(QPen(Qt::gray, 0));
        painter.drawRects(outlines);
    }

private:
    QPixmap m_pixels;
    const Camera &m_camera;
    QList<QRect> m_areas;
};

/// ATLAS whole|1x|panning ours|bare
double repaintSheet(const QStringList &arguments)
{
    Document document;
    SheetView view(document);
    showWindow(view);
    document.open(test::open(arguments[0]), arguments[0]);
    if (arguments[1] != u"whole")
        view.moveCamera([&](Camera &camera) { camera.setZoom(1, view.rect().center()); });
    const auto secondsToRepaint = [&](QWidget &widget) {
        constexpr int times = 30;
        return secondsFor([&] {
                   for (int i = 0; i < times; ++i) {
                       if (arguments[1] == u"panning")
                           view.moveCamera([](Camera &camera) { camera.pan({12, 5}); });
                       widget.repaint();
                   }
               }) /
               times;
    };
    if (arguments[2] == u"ours")
        return secondsToRepaint(view);
    view.hide();
    BareSheet bare(document.current(), view.camera());
    showWindow(bare);
    return secondsToRepaint(bare);
}

/// Ends the process as soon as a frame is on screen, so that closing does not count.
[[noreturn]] void exitOnFirstFrame(const QOpenGLWidget *view)
{
    if (!view)
        throw Error("The display has no OpenGL.");
    QObject::connect(view, &QOpenGLWidget::frameSwapped, [] { std::_Exit(0); });
    std::_Exit(QApplication::exec());
}

double launchExample(const QStringList &)
{
    RealEditor editor;
    editor.window.resize(windowSize);
    editor.window.show();
    editor.window.files().resume();
    editor.window.files().openExample();
    exitOnFirstFrame(editor.window.workspace().playback->findChild<QOpenGLWidget *>());
}

double launchBareWindow(const QStringList &)
{
    QOpenGLWidget window;
    window.resize(windowSize);
    window.show();
    exitOnFirstFrame(&window);
}

} // namespace

Jobs windowJobs()
{
    return {{"edit", editAndUndo},     {"history", historyMebibytes},
            {"stall", longestStall},   {"repaint", repaintSheet},
            {"launch", launchExample}, {"launch-bare", launchBareWindow}};
}

} // namespace peg::bench
