#pragma once

#include "core/document/backgroundjob.h"
#include "core/formats/format.h"
#include "core/project/artsource.h"

#include <QDateTime>
#include <QLockFile>

namespace peg {

class Document;
class SideStore;

/// A document as it was at a crash.
struct Recovered {
    Imported file; ///< As it had last been read or saved, which the disk may have moved on from.
    Asset work;
    Sources sources; ///< Without what they last gave.
};

/// Unsaved work that an editor left behind. It is locked against other editors while this lives.
class Abandoned
{
public:
    /// The newest first.
    static QList<Abandoned> findIn(const QString &dataFolder);

    /// The atlas file that it was to be saved as; empty if it had none.
    QString path() const { return m_path; }
    QString origin() const { return m_origin; }
    QDateTime time() const { return m_time; }
    /// Throws an Error. `store` is that of the origin.
    Recovered recover(const SideStore &store, Progress &progress) const;
    void discard() const;

private:
    QString m_folder;
    QString m_path;
    QString m_origin;
    QDateTime m_time;
    std::shared_ptr<QLockFile> m_lock;
};

/// Keeps a copy of a document's unsaved work in a folder of its own, and removes it once the work
/// is saved or given up.
class Recovery : public QObject
{
    Q_OBJECT

public:
    Recovery(const Document &document, const QString &dataFolder, int delay = 2000);
    ~Recovery() override;
    Q_DISABLE_COPY_MOVE(Recovery)

signals:
    void written();
    void failed(const QString &reason);

private:
    void update();
    BackgroundJob::Work prepare();
    void remove();

    const Document &m_document;
    QString m_folder;
    QLockFile m_lock;
    bool m_due = false;
    BackgroundJob m_job;
};

} // namespace peg
