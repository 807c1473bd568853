#include "app/editor/commands.h"
#include "core/base/tr.h"
#include "core/document/projectlink.h"
#include "widgets/project/projectpanel.h"
#include "widgets/project/recipedialog.h"

namespace peg {

namespace {

const QString projectTopic = QStringLiteral("project");

QString projectAbove(const Document &document)
{
    return document.path().isEmpty() ? QString() : Project::find(QFileInfo(document.path()).path());
}

/// With the last export, if the project lacks that.
void editRecipe(Editor &editor)
{
    Session &session = editor.session;
    Recipe recipe;
    if ((editor.document.path().isEmpty() || editor.document.isModified()) && !session.save())
        return;
    if (!session.attempt(
            Tr::tr("Open"), [&](Progress &) { recipe = session.recipe(); }, projectTopic))
        return;
    const ExportJob last = session.lastExport();
    if (!last.path.isEmpty() &&
        std::ranges::find(recipe.exports, last.path, &ExportJob::path) == recipe.exports.end())
        recipe.exports.append(last);
    const QString above = projectAbove(editor.document);
    RecipeDialog dialog(&editor.window, recipe,
                        above.isEmpty() ? likelyProjectFolder(recipe) : QFileInfo(above).path());
    if (dialog.exec() == QDialog::Accepted)
        session.keepIn(dialog.projectPath(), dialog.exports(), dialog.exportsOnSave());
}

/// Once for each atlas, and again for each export that its project does not know.
void offerProject(Editor &editor, const QString &exported)
{
    if (editor.document.path().isEmpty())
        return;
    std::optional<Project> project;
    try {
        project = projectListing(editor.document.path());
    } catch (const Error &) {
        return; // Saving has said so.
    }
    const QList<Notice::Choice> keep{
        {Tr::tr("Keep in a Project…"), [&editor] { editRecipe(editor); }}};
    if (project) {
        const QList<ExportJob> &known = project->recipeOf(editor.document.path())->exports;
        if (!exported.isEmpty() &&
            std::ranges::find(known, exported, &ExportJob::path) == known.end())
            editor.post({projectTopic, Severity::Hint,
                         Tr::tr("The project does not have this export yet."), keep});
    } else if ((!exported.isEmpty() || !editor.session.sources().isEmpty()) &&
               !editor.store.value("projectOffered").toBool()) {
        editor.store.setValue("projectOffered", true);
        editor.post({projectTopic, Severity::Hint,
                     Tr::tr("Only this computer knows how this atlas is made. A project file lets "
                            "anyone build it again."),
                     keep});
    }
}

} // namespace

bool buildWholeProject(Editor &editor, const QString &path)
{
    QList<BuildResult> results;
    Diagnostics notes;
    if (!editor.session.attempt(Tr::tr("Build"), [&](Progress &progress) {
            const Project project(path);
            notes = project.notes();
            results = buildProject(project, BuildMode::All, progress);
        }))
        return false;
    QStringList failures;
    int built = 0;
    for (const BuildResult &result : std::as_const(results)) {
        notes += result.notes;
        built += !result.stale.isEmpty() && !result.failure;
        if (result.failure)
            failures.append(noticeOf(*result.failure).text);
    }
    if (editor.document.isOpen()) {
        editor.session.catchUp();
        editor.session.reportNotes(notes);
    }
    if (!failures.isEmpty())
        editor.post({"failure", Severity::Error, failures.mid(0, 3).join(u'\n')});
    editor.tell(Tr::tr("Atlases built: %1 of %2").arg(built).arg(results.size()));
    return true;
}

void addProjectCommands(Editor &editor, Workspace &workspace)
{
    ProjectPanel *panel = workspace.project;
    editor.command({"project.keep", Tr::tr("Keep in a Project…")},
                   [&editor] { editRecipe(editor); });
    QAction *build = editor.command(
        {"project.build", Tr::tr("Build the Project"), Qt::CTRL | Qt::Key_B, "package"},
        [&editor, panel] {
            if (!editor.document.isModified() || editor.session.save())
                buildWholeProject(editor, panel->project());
        },
        [panel] { return !panel->project().isEmpty(); });
    panel->tools()->setLayout(makeRow({nullptr, makeButton(build)}));
    QObject::connect(
        panel, &ProjectPanel::openWanted, &editor, [&editor, panel](const QString &atlas) {
            if (QFileInfo::exists(atlas) || buildWholeProject(editor, panel->project()))
                editor.open(atlas);
        });

    const auto follow = [&editor, &workspace] {
        workspace.setProject(projectAbove(editor.document));
        editor.enableCommands();
    };
    QObject::connect(&editor.document, &Document::fileChanged, &workspace, follow);
    QObject::connect(&editor.session, &Session::recipeKept, &workspace, follow);
    QObject::connect(&editor.session, &Session::saved, &editor,
                     [&editor] { offerProject(editor, {}); });
    QObject::connect(&editor.session, &Session::exported, &editor,
                     [&editor](const ExportJob &job) { offerProject(editor, job.path); });
}

} // namespace peg
