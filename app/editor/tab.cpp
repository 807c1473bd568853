#include "app/editor/tab.h"

#include "app/editor/commands.h"
#include "app/editor/preferences.h"
#include "app/editor/statusbar.h"
#include "core/base/tr.h"
#include "core/document/recovery.h"
#include "core/formats/formats.h"
#include "widgets/playback/playbackpanel.h"
#include "widgets/sheet/sheetpanel.h"
#include "widgets/stage/stagepanel.h"

#include <QFileInfo>
#include <QToolBar>

namespace peg {

Tab::Tab(const Host &host)
    : editor(*this, host),
      workspace(new Workspace(editor, makeNewClipCommand(editor), makeNewRegionCommand(editor)))
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(editor.messages);
    column->addWidget(workspace, 1);
    column->addWidget(makeStatusBar(editor, *workspace));
    addFileCommands(editor);
    addEditCommands(editor, *workspace);
    addClipCommands(editor, *workspace);
    addMoveCommands(editor, *workspace);
    addShapeCommands(editor, *workspace);
    addSheetCommands(editor, *workspace);
    addSkinCommands(editor, *workspace);
    addViewCommands(editor, *workspace);
    addExportCommands(editor);
    addProjectCommands(editor, *workspace);
    addSoundCommands(editor, *workspace);
    m_menus = makeMenus(editor, *workspace);
    m_toolBar = makeToolBar(editor);
    addContextMenus(editor, *workspace);
    loadShortcuts(editor.settings, *this);
    keepViewState();
    connect(&editor.document, &Document::changed, this, [this](const Changes &changes) {
        if (changes.sheet || changes.regionRows)
            editor.dismiss("next");
        if (changes.content())
            editor.dismiss("pages");
    });
}

Tab::~Tab()
{
    // The panels hold references to the editor, which goes before the children do.
    editor.document.disconnect();
    editor.document.history().disconnect();
    delete m_toolBar;
    delete workspace;
}

void Tab::open(const Imported &file, const QString &path)
{
    m_opened = path;
    editor.session.open(file, path);
    offerNextStep();
    if (file.joinedPages > 1)
        offerPages(file.joinedPages);
}

void Tab::openEmpty(const QString &art)
{
    Imported empty;
    empty.asset.atlas.texture = QFileInfo(art).completeBaseName();
    editor.session.open(empty, art);
}

bool Tab::restore(const Abandoned &work)
{
    if (!editor.session.restore(work))
        return false;
    if (QFileInfo(work.origin()).isFile())
        m_opened = work.origin();
    editor.transport.setPlaying(true);
    offerNextStep();
    return true;
}

QString Tab::path() const
{
    if (!editor.document.isOpen())
        return {};
    return editor.document.path().isEmpty() ? m_opened : editor.document.path();
}

bool Tab::holds(const QString &file) const
{
    // By name too, since a file that has been deleted is still its tab's to save.
    return !file.isEmpty() && (isSameFile(path(), file) || realPath(path()) == realPath(file));
}

bool Tab::isUnused() const
{
    Document &document = editor.document;
    return document.isOpen() && document.origin().isEmpty() && document.sheet().isNull() &&
           document.history().count() == 0 && !document.isModified();
}

void Tab::enter()
{
    editor.setInSight(true);
    if (m_keyboard && m_keyboard->isVisible())
        m_keyboard->setFocus();
    else if (isVisible())
        workspace->reveal(workspace->centrePanel());
}

void Tab::leave()
{
    editor.setInSight(false);
    m_keyboard = workspace->focusWidget();
    workspace->putAway();
}

void Tab::keepViewState()
{
    BackgroundMenu *background = &workspace->playback->backgroundMenu();
    connect(&editor.session, &Session::stateWanted, this, [this] {
        const QColor &color = workspace->playback->view().look.background;
        editor.store.setValue("background", color.isValid() ? color.name() : QString());
        editor.store.setValue("stage", workspace->stage->saveState());
    });
    connect(&editor.session, &Session::stateLoaded, this, [this, background] {
        background->setColor(QColor(editor.store.value("background").toString()));
        workspace->stage->restoreState(editor.store.value("stage").toObject());
        // A file that the game could not load says so at once, but is not nagged about.
        connect(
            &editor.problems, &ProblemFinder::found, this,
            [this] {
                const Problems &problems = editor.problems.problems();
                if (!editor.document.path().isEmpty() && !editor.document.sheet().isNull() &&
                    std::ranges::count(problems, Severity::Error, &Problem::severity))
                    workspace->showProblems(true);
            },
            Qt::SingleShotConnection);
    });
}

void Tab::offerPages(int count)
{
    const auto keep = [this] {
        editor.session.editInTask(Tr::tr("Keep the Pages"), [&](Snapshot &s, Progress &progress) {
            const Asset paged = openFile(m_opened, progress, true).asset;
            s = {paged, s.selection.carriedOver(s.atlas, paged.atlas)};
        });
    };
    editor.post({"pages",
                 Severity::Hint,
                 Tr::tr("Its %1 pages were joined into one sheet.").arg(count),
                 {{Tr::tr("Keep the Pages"), keep}}});
}

void Tab::offerNextStep()
{
    const Document &document = editor.document;
    const auto offer = [&](Severity severity, const QString &text, const QString &choice,
                           const QString &id) {
        editor.post({"next", severity, text, {{choice, [action = editor.action(id)] {
                                                   action->trigger();
                                               }}}});
    };
    if (document.sheet().isNull() && !document.atlas().texture.isEmpty())
        offer(Severity::Error, Tr::tr("The sheet “%1” is missing.").arg(document.atlas().texture),
              Tr::tr("Locate…"), "sheet.replace");
    else if (!document.sheet().isNull() && document.atlas().regions.isEmpty())
        offer(Severity::Hint,
              Tr::tr("This sheet has no regions yet. Spritepeg can find them for you."),
              Tr::tr("Slice…"), "sheet.slice");
}

} // namespace peg
