#pragma once

#include "core/document/backgroundjob.h"
#include "core/formats/exportjob.h"
#include "widgets/dialogs/formdialog.h"

#include <array>

class QDir;
class QListWidget;

namespace peg {

/// Chooses an export, and says what it would write and lose before anything is written.
class ExportDialog : public FormDialog
{
public:
    /// `job` is filled in; where it has no path, one is made from `stem`. `kept` are the files that
    /// no export may replace.
    ExportDialog(QWidget *parent, Asset asset, QStringList kept, const ExportJob &job,
                 QString stem);

    const ExportJob &job() const { return m_job; }
    const Exported &planned() const { return m_planned; }
    /// To replace the files that the dialog listed, as they then were.
    const Permission &permission() const { return m_permission; }
    /// Waits for the plan to catch up with the fields.
    void accept() override;

protected:
    void fieldChanged() override;

private:
    enum Looping { AsTheClip, ForEver, Counted };
    /// The fields of RenderOptions that are not edited in place.
    struct PictureFields {
        Looping looping = AsTheClip;
        int plays = 1;
        QString background;
        std::array<int, 4> area{}; ///< X, Y, width and height.
    };

    void addPictureRows();
    void addHeadingRow();
    void addOutfitRow();
    void takePictureFields();
    QString suggestedPath(const QDir &folder) const;
    void browse();
    BackgroundJob::Work prepare();
    void present(const Exported &planned);

    Asset m_asset;
    QStringList m_kept;
    QString m_stem;
    QList<ExportJob> m_targets;
    int m_target = 0;
    int m_clip = 0;
    QString m_typedPath;
    ExportJob m_job;
    Outfit m_outfit;
    bool m_eachSkin;
    PictureFields m_picture;
    int m_loopRow = 0;
    int m_areaRow = 0;
    int m_outfitRow = 0;
    QSpinBox *m_plays = nullptr;
    QHash<int, ExportJob::Kind> m_rowKinds;
    QListWidget *m_notes;
    Exported m_planned;
    Permission m_permission;
    bool m_accepting = false;
    BackgroundJob m_planner;
};

} // namespace peg
