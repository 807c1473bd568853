#pragma once

#include "core/document/attendant.h"
#include "core/document/document.h"
#include "core/document/problemfinder.h"
#include "core/document/sidestore.h"
#include "core/formats/exportjob.h"
#include "core/project/artpiece.h"
#include "core/project/projectfile.h"

namespace peg {

class Abandoned;

/// One open atlas: its document, and the saving, watching, recovery, importing and exporting around
/// it. It has no widgets. Whatever fails is told to the attendant, and returns false.
class Session : public QObject
{
    Q_OBJECT

public:
    Session(Attendant &attendant, const QString &dataFolder, int recoveryDelay = 2000);
    ~Session() override;
    Q_DISABLE_COPY_MOVE(Session)

    Attendant &attendant;
    Document document;
    ProblemFinder problems{document};
    SideStore store;

    /// Starts with what was read from `path`. A new atlas has nothing read, but may have a path to
    /// be named after.
    void open(const Imported &file, const QString &path = {});
    /// Starts with work that a crash left, and merges in what has changed on disk since.
    bool restore(const Abandoned &work);
    /// Asks about unsaved changes. False if the user wants to go on with the atlas.
    bool mayClose();
    /// Writes what the side store holds for the atlas.
    void storeState();
    /// The atlas's name as the user knows it.
    QString name() const;

    bool save();
    bool saveAs();
    /// Takes in now whatever has changed on disk. False if that was put off.
    bool catchUp();

    /// `pieces` were planned from `source`, which has its paths and its stamp.
    bool addArt(const ArtSource &source, const ArtPieces &pieces);
    bool replaceSheet(const QString &path);
    Sources sources() const;
    bool importAgain();
    /// Call it after an edit that gave the atlas a source.
    void watchSources();

    /// What the project that lists the atlas says, or else what one would be told. Throws an Error.
    Recipe recipe() const;
    /// Saves the atlas, and lists it in the project file at `path`, which may be new.
    bool keepIn(const QString &path, const QList<ExportJob> &exports, bool exportsOnSave);
    /// How the atlas was last packed, if it ever was.
    std::optional<PackOptions> packing() const;
    void takePacked(const Asset &packed, const PackOptions &options);
    /// Replaces a file that has Git's conflict markers by the merge of its two sides.
    bool mergeMarkedSides(const QString &path);

    /// The files that neither Save As nor an export may replace.
    QStringList keptFiles() const;
    /// It has no path until there has been one. The runtime never changes with the atlas, so it is
    /// not what anybody wants to export again, and is kept apart.
    ExportJob lastExport(bool ofRuntime = false) const;
    /// What the atlas's project says of the export to a path, if it has one.
    std::optional<ExportJob> listedExport(const QString &path) const;
    bool writeExport(const ExportJob &job, const Exported &planned, const Permission &permission);
    bool exportAgain();

    /// Runs work that may take long. Work that nobody asked for has a `topic` of its own, so that
    /// its failure hides no other.
    bool attempt(const QString &title, const std::function<void(Progress &)> &work,
                 const QString &topic = "failure");
    /// versionOnDisk(), which takes long for a large file.
    Version versionNow(const QString &path) const;
    /// One undo step whose edit may take long.
    bool editInTask(const QString &label,
                    const std::function<void(Snapshot &, Progress &)> &change);
    /// Runs work that writes, and asks about each file that `permission` does not cover.
    bool write(const QString &title, Permission permission,
               const std::function<void(const Permission &)> &work);
    /// Runs a merge until the user has answered each of its conflicts. False if that was put off.
    bool settleConflicts(
        const QString &title, const QString &topic,
        const std::function<QList<Conflict>(const QList<Conflict> &yielded, Progress &)> &merge);
    void reportNotes(const Diagnostics &notes);

signals:
    /// Time to put view state into the side store, and to take it out.
    void stateWanted();
    void stateLoaded();
    void saved();
    void exported(const peg::ExportJob &job);
    void recipeKept();
    /// The unsaved work would now survive a crash.
    void keptForRecovery();

private:
    void finishSaving();
    /// Or the next build would undo an export that was made with other settings.
    void noteInProject(const ExportJob &job);
    /// `sources` have been traced. `change` edits the rest of the recipe.
    void writeRecipe(const QString &project, const Sources &sources,
                     const std::function<void(Recipe &)> &change);

    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

/// A failure or a warning as a notice, with its file's name and its line.
Notice noticeOf(const Diagnostic &diagnostic, const QString &topic = "failure");
QString fileName(const QString &path);

} // namespace peg
