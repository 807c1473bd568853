#pragma once

#include "core/edits/slicing.h"
#include "core/slicing/slicing.h"
#include "widgets/common/fields.h"
#include "widgets/dialogs/previewdialog.h"

namespace peg {

/// Cuts the sheet into regions, and optionally clips.
class SliceDialog : public PreviewDialog
{
public:
    /// Opens with the likeliest layout filled in.
    SliceDialog(QWidget *parent, const Snapshot &snapshot, const Guess &guess);

protected:
    std::function<Result(Progress &)> work() const override;
    void fieldChanged() override;

private:
    enum Method { CellSize, CellCount, Islands };

    void addGuessRows();
    void addLayoutRows();
    void addSourceRows();
    void addOutputRows();
    void take(const SliceOptions &guess);
    void takeLayout(qsizetype index);
    void detect(const QRect &area, std::optional<QRgb> key);
    void showRows();

    Snapshot m_snapshot;
    Guess m_guess;
    qsizetype m_layout = 0; ///< Which of its layouts was last filled in.
    SliceOptions m_options;
    SliceOutput m_output;
    Method m_method = CellSize;
    int m_delay = int(Animation::newDelay);
    QHash<int, QList<Method>> m_rowMethods;
    QString m_clipNames;
    int m_delayRow = 0;
    int m_namesRow = 0;
    int m_doubtRow = 0;
    QLabel *m_layoutCount = nullptr;
    QAction *m_nextLayout = nullptr;
    TextField *m_key = nullptr;
    TextField *m_area = nullptr;
    QAction *m_eyedropper = nullptr;
    QAction *m_clearKey = nullptr;
    QAction *m_clearArea = nullptr;
};

} // namespace peg
