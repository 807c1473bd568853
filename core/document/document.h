#pragma once

#include "core/document/snapshot.h"
#include "core/formats/atlas/atlasfile.h"
#include "core/formats/atlas/saveplan.h"

#include <QUndoStack>

namespace peg {

/// The open atlas: its content, selection, history and file.
class Document : public QObject
{
    Q_OBJECT

public:
    using Edit = std::function<void(Snapshot &)>;
    /// Runs work that may take long, and waits. False if it was cancelled.
    using Runner =
        std::function<bool(const QString &title, const std::function<void(Progress &)> &work)>;

    /// The history forgets its oldest steps once it holds more than `historyBytes`.
    explicit Document(qint64 historyBytes = qint64(1) << 30);
    /// For work on whole sheets, which is otherwise done on the caller's thread.
    void setRunner(const Runner &runner) { m_run = runner; }

    const Snapshot &current() const { return m_current; }
    const Atlas &atlas() const { return m_current.atlas; }
    const Sheet &sheet() const { return m_current.sheet; }
    const Selection &selection() const { return m_current.selection; }
    const Animation *clip() const { return m_current.clip(); }
    bool hasFrames() const { return clip() && !clip()->frames.isEmpty(); }
    /// The content as it is shown: its pages have the outfit that is worn.
    const Asset &shown() const { return m_dressed; }
    /// What is worn, and which page is in view, are no part of the content or the history.
    const Outfit &outfit() const { return m_outfit; }
    /// Nothing is worn if putting it on is cancelled.
    void wear(const Outfit &outfit);
    bool linksSides() const { return m_linksSides; }
    void setLinksSides(bool on) { m_linksSides = on; }
    int page() const { return m_page; }
    const Sheet &shownPage() const { return m_dressed.sheetAt({{}, m_page}); }
    void turnTo(int page);
    /// The content without what a drag in progress has done to it.
    const Snapshot &settled() const { return m_beforeDrag ? *m_beforeDrag : m_current; }

    bool isOpen() const { return m_open; }
    /// The atlas file that Save writes; empty for an image, a foreign file or a new atlas.
    const QString &path() const { return m_path; }
    /// The file or folder that was opened, of whatever format.
    const QString &origin() const { return m_origin; }
    /// What reading the file had to say, other than about finding the sheet.
    const Diagnostics &notes() const { return m_notes; }
    /// As last opened or saved.
    const Asset &saved() const { return m_saved; }
    /// Of the atlas file that saved() is.
    const Version &version() const { return m_version; }
    bool isModified() const;
    QUndoStack &history() { return m_history; }
    /// Names the latest step that is done, for isAfter().
    quint64 step() const;
    bool isAfter(quint64 step) const;

    /// Replaces everything, history included.
    void open(const Imported &file, const QString &origin,
              const std::shared_ptr<const Sources> &sources = {});
    void close();

    /// Runs `change` on a copy and makes the result one undo step. An edit that throws an Error is
    /// reported through refused(); neither it nor an empty edit leaves a step. Successive steps
    /// with one label and selection become one if `merges`.
    bool edit(const QString &label, const Edit &change, bool merges = false);
    /// The same for a result that fitArt() has finished.
    bool take(const QString &label, const Snapshot &next);
    void select(const std::function<void(Selection &)> &change);
    void pickRegions(const QList<RegionId> &ids);
    void pickClips(const QList<ClipId> &ids);
    void pickFrames(const QList<FrameId> &ids);

    /// A drag shows edits of the content from before it began, and ends as one step. Any other
    /// change to the document cancels it, after which these do nothing.
    void beginDrag();
    void drag(const Edit &change);
    void endDrag(const QString &label);
    void cancelDrag();
    bool isDragging() const { return m_beforeDrag.has_value(); }

    void markSaved(const SavedAsset &asset, const QString &path);
    /// Notes what the atlas file now holds, without changing the content.
    void markOnDisk(const Asset &asset, const Version &version);
    /// Notes what a sheet's file now holds.
    void markOnDisk(const Sheet &sheet);

signals:
    void changed(const peg::Changes &changes);
    /// The path, or what is on disk, changed.
    void fileChanged();
    void refused(const QString &reason);

private:
    class Step;

    std::optional<Snapshot> edited(const Edit &change);
    bool record(const QString &label, const Edit &change, bool merges);
    void dress(const Asset &asset);
    void show(Snapshot snapshot, bool opened = false);
    bool turnToSelection(const Changes &changes);
    Step *stepAt(int index);
    void capHistory();

    Runner m_run;
    Snapshot m_current;
    std::optional<Snapshot> m_beforeDrag;
    Outfit m_outfit;
    Asset m_dressed;
    int m_page = 0;
    bool m_linksSides = true;
    Asset m_saved;
    Version m_version;
    QString m_path;
    QString m_origin;
    Diagnostics m_notes;
    bool m_open = false;
    quint64 m_steps = 0;
    qint64 m_historyLimit;
    qint64 m_historyBytes = 0;
    QUndoStack m_history;
};

/// Keys the sheets that an edit leaves, and makes its recolours again.
void fitArt(Asset &edited, const Asset &before, Progress &progress);

} // namespace peg
