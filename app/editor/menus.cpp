#include "app/editor/commands.h"
#include "core/base/tr.h"
#include "widgets/library/librarypanel.h"
#include "widgets/playback/playbackpanel.h"
#include "widgets/sheet/sheetpanel.h"
#include "widgets/stage/stagepanel.h"
#include "widgets/timeline/timelinepanel.h"

#include <QMenu>
#include <QToolBar>

namespace peg {

namespace {

/// Adds actions by their ids, which spaces separate. A `|` is a separator.
void addByIds(const Editor &editor, QWidget *to, const QString &ids)
{
    for (const QString &id : ids.split(u' ', Qt::SkipEmptyParts)) {
        if (id != u"|") {
            to->addAction(editor.action(id));
            continue;
        }
        auto *separator = new QAction(to);
        separator->setSeparator(true);
        to->addAction(separator);
    }
}

void addContextMenu(const Editor &editor, QWidget *view, const QString &ids)
{
    auto *menu = new QMenu(view);
    addByIds(editor, menu, ids);
    view->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(view, &QWidget::customContextMenuRequested, menu,
                     [menu, view](QPoint at) { menu->popup(view->mapToGlobal(at)); });
}

} // namespace

QList<QMenu *> makeMenus(Editor &editor, Workspace &workspace)
{
    QList<QMenu *> menus;
    const auto top = [&](const QString &title, const QString &ids) {
        menus.append(new QMenu(title, &editor.tab));
        addByIds(editor, menus.last(), ids);
        return menus.last();
    };
    const auto add = [&](QMenu *parent, const QString &title, const QString &ids) {
        QMenu *menu = parent->addMenu(title);
        addByIds(editor, menu, ids);
        return menu;
    };
    QMenu *file = top(Tr::tr("&File"),
                      "file.new file.open file.recent | file.save "
                      "file.saveAs file.compare | file.addArt file.addFolder file.importAgain");
    add(file, Tr::tr("Export"), "export.atlas export.clip | export.runtime export.stock");
    addByIds(editor, file, "export.again | project.keep project.build | file.close file.quit");

    top(Tr::tr("&Edit"),
        "edit.undo edit.redo | edit.cut edit.copy edit.paste edit.duplicate edit.delete | "
        "edit.selectAll edit.selectCharacter edit.deselect | edit.rename edit.renameMany");
    QMenu *view =
        top(Tr::tr("&View"),
            "view.search | "
            "view.zoomIn view.zoomOut view.fit view.actualSize | view.sheet view.stage "
            "view.problems view.restoreHints view.swap | view.nextPanel tab.next tab.previous");
    QMenu *panels = add(view, Tr::tr("Panels"),
                        "panel.clips panel.regions panel.playback panel.inspector panel.timeline "
                        "panel.project panel.wardrobe | view.reset");
    view->addSeparator();
    add(view, Tr::tr("Theme"), "theme.dark theme.light");
    add(view, Tr::tr("Language"),
        "language.system | language.en language.zh_CN language.zh_TW language.ja");

    QMenu *sheet =
        top(Tr::tr("&Sheet"),
            "tool.select tool.region tool.wand tool.hand sheet.snap | region.new sheet.slice "
            "sheet.pack | sheet.replace sheet.nextPage sheet.previousPage | skin.add "
            "skin.addFolder skin.recolour skin.edit skin.delete");
    QMenu *clip = top(
        Tr::tr("&Clip"),
        "clip.new clip.append clip.fromNames | clip.loop frames.loopStart | frames.delay "
        "frames.events frames.reverse frames.flipX frames.flipY | frames.cancel clip.frameData");
    add(clip, Tr::tr("Sides"),
        "sides.group sides.ungroup | sides.next sides.previous sides.all | sides.link "
        "sides.mirror");
    QMenu *shapes =
        top(Tr::tr("Sh&apes"),
            "shape.box shape.circle shape.polygon shape.point shape.fromArt | shape.kind.body "
            "shape.kind.hurt "
            "shape.kind.hit | shape.track shape.unsure shape.inBetweens | shape.next |");
    addByIds(editor, &workspace.playback->originMenu(),
             "origin.feet origin.artCentre | origin.bottomCentre origin.centre "
             "origin.topLeft origin.bottomLeft origin.none | origin.align origin.moveArt");
    shapes->addMenu(&workspace.playback->originMenu());
    QMenu *playback =
        top(Tr::tr("&Playback"),
            "playback.play playback.previous playback.next playback.first playback.last | "
            "playback.onion playback.flip playback.shapes playback.stock | playback.sounds "
            "playback.mute |");
    playback->addMenu(&workspace.playback->backgroundMenu());
    QMenu *stage = top(Tr::tr("S&tage"), {});
    stage->addActions(workspace.stage->actions());
    top(Tr::tr("&Help"), "help.shortcuts help.example help.topDown | help.about");

    const auto enable = [&editor, needAtlas = QList{panels, sheet, clip, shapes, playback, stage}] {
        for (QMenu *menu : needAtlas)
            menu->menuAction()->setEnabled(editor.document.isOpen());
    };
    QObject::connect(&editor.document, &Document::fileChanged, &workspace, enable);
    enable();
    return menus;
}

QToolBar *makeToolBar(const Editor &editor)
{
    auto *bar = new QToolBar(Tr::tr("Tools"));
    bar->setMovable(false);
    addByIds(editor, bar,
             "file.new file.open file.save | edit.undo edit.redo | tool.select tool.region "
             "tool.wand tool.hand | "
             "sheet.slice sheet.pack");
    auto *stretch = new QWidget;
    stretch->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(stretch);
    addByIds(editor, bar, "stage.play export.atlas");
    for (const char *id : {"sheet.slice", "sheet.pack", "stage.play", "export.atlas"})
        static_cast<QToolButton *>(bar->widgetForAction(editor.action(id)))
            ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return bar;
}

void addContextMenus(const Editor &editor, const Workspace &workspace)
{
    const QString naming = "edit.rename edit.renameMany edit.duplicate edit.delete";
    for (QWidget *view :
         std::initializer_list<QWidget *>{&workspace.sheet->view(), &workspace.regions->list()})
        addContextMenu(editor, view, "clip.new clip.append shape.fromArt | " + naming);
    addContextMenu(editor, &workspace.clips->list(),
                   naming +
                       " | edit.selectCharacter sides.group sides.mirror | stage.play export.clip");
    addContextMenu(
        editor, &workspace.timeline->view(),
        "edit.cut edit.copy edit.paste edit.duplicate edit.delete | frames.delay "
        "frames.events frames.cancel frames.loopStart | "
        "frames.reverse frames.flipX frames.flipY | shape.fromArt shape.track shape.inBetweens");
    addContextMenu(editor, &workspace.playback->view(),
                   "shape.box shape.circle shape.polygon shape.point shape.fromArt | shape.track "
                   "shape.inBetweens origin.moveArt | "
                   "edit.copy edit.paste | "
                   "view.fit view.swap");
}

} // namespace peg
