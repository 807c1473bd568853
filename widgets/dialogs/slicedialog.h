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
    /// Opens with `guess` filled in.
    SliceDialog(QWidget *parent, const Snapshot &snapshot, const SliceOptions &guess);

protected:
    std::function<Result(Progress &)> work() const override;
    void fieldChanged() override;

private:
    enum Method { CellSize, CellCount, Islands };

    void addLayoutRows();
    void addSourceRows();
    void addOutputRows();
    void take(const SliceOptions &guess);
    void detect(const QRect &area, std::optional<QRgb> key);
    void showRows();

    Snapshot m_snapshot;
    SliceOptions m_options;
    SliceOutput m_output;
    Method m_method = CellSize;
    int m_delay = int(Animation::newDelay);
    QHash<int, QList<Method>> m_rowMethods;
    int m_delayRow = 0;
    TextField *m_key = nullptr;
    TextField *m_area = nullptr;
    QAction *m_eyedropper = nullptr;
    QAction *m_clearKey = nullptr;
    QAction *m_clearArea = nullptr;
};

} // namespace peg
