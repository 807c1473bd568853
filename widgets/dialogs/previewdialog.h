#pragma once

#include "core/document/backgroundjob.h"
#include "core/document/document.h"
#include "widgets/dialogs/formdialog.h"

namespace peg {

class SheetView;

/// A form beside the sheet that it would give, which is worked out again as the fields change.
class PreviewDialog : public FormDialog
{
public:
    struct Result {
        Snapshot snapshot; ///< Its selected regions are lit up.
        QString outcome;
        bool acceptable = true;
    };

    ~PreviewDialog() override;
    Q_DISABLE_COPY_MOVE(PreviewDialog)

    /// What the dialog was accepted with.
    const Snapshot &outcome() const { return m_result.snapshot; }
    /// Waits for the preview to catch up with the fields.
    void accept() override;

protected:
    PreviewDialog(QWidget *parent, const QString &title, const QString &verb, const Asset &asset);

    /// Work for another thread, holding copies of the fields. It may throw an Error.
    virtual std::function<Result(Progress &)> work() const = 0;
    void fieldChanged() override;
    SheetView &view() const { return *m_view; }

private:
    void present(const Result &result);

    Document m_preview;
    SheetView *m_view;
    Result m_result;
    bool m_accepting = false;
    BackgroundJob m_job;
};

} // namespace peg
