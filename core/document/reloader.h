#pragma once

#include "core/document/filewatcher.h"
#include "core/edits/threeway.h"
#include "core/matching/follow.h"
#include <map>

namespace peg {

class Document;
class Session;

/// Keeps a session's document in step with its atlas file and its sheet's file.
///
/// Each change on disk is first applied to the document as it last lay on the sheet's file. If it
/// has been packed or added to since, the outcome is then merged into it.
class Reloader : public QObject
{
public:
    explicit Reloader(Session &session);

    /// Call it once the document is open. It takes in what changed while it was not.
    void start();
    /// Takes the files to be just what the document is.
    void markSaved();
    /// False if a merge was put off.
    bool catchUp();
    /// Whether either file holds something that catchUp() has yet to meet.
    bool isBehind() const;
    /// Whether the document has gone back to before a change on disk that it had taken in.
    bool isReloadUndone() const;
    /// Puts `fresh` in place of the sheet, and the regions where it has their art, as one step.
    void moveOnto(const Sheet &fresh, const QString &label);

private:
    void whenIdle(FileWatcher &watcher);
    void watchSheet();
    bool isOnFile() const;
    Asset onFile() const;
    bool takeAtlas();
    std::optional<Asset> mergeAtlas(const Asset &theirs);
    void followLateRegions(Asset &merged, const Atlas &theirs);
    void takeSheet();
    void offerSheet();
    /// These take the place of the above for an atlas with pages or skins.
    bool hasSeveralSheets() const;
    void watchOthers();
    QList<SheetKey> changedOthers() const;
    std::optional<Asset> mergeWithSheets(const Asset &theirs);
    void takeSheets();
    void followSheetsSince(const Asset &remembered);
    void noteFitOfSheets();
    Asset withFreshSheets(const Asset &old, const QMap<SheetKey, Sheet> &fresh, bool follows);
    void moveOntoPage(const Sheet &fresh, const QString &label);
    /// Asks, if need be, where the regions go. Those that are `settled` stay.
    Asset followed(const Asset &old, const Sheet &fresh, const QSet<RegionId> &settled);
    /// Asks about each conflict. Nothing if that was put off, or failed.
    std::optional<Asset> merged(const Asset &base, const Asset &ours, const Asset &theirs,
                                MergeOptions options);
    /// Makes `next`, which was worked out from onFile(), the document's next step.
    bool show(const Asset &next, const QString &label);
    void noteFit();

    Session &m_session;
    Document &m_document;
    FileWatcher m_atlasWatcher;
    FileWatcher m_sheetWatcher;
    struct Watched {
        FileWatcher watcher;
        Version seen;
    };
    std::map<SheetKey, Watched> m_others;
    Version m_atlasSeen;
    Version m_sheetSeen;
    Asset m_onFile;
    Asset m_fitted;  ///< The atlas file as it last was, with a sheet that it is known to fit.
    Asset m_earlier; ///< With skins that are known to fit its regions.
    std::optional<quint64> m_reloadStep;
    bool m_isWorking = false;
};

} // namespace peg
