#include "widgets/dialogs/previewdialog.h"

#include "core/base/tr.h"
#include "widgets/sheet/pagechooser.h"
#include "widgets/sheet/sheettools.h"
#include "widgets/sheet/sheetview.h"

namespace peg {

PreviewDialog::PreviewDialog(QWidget *parent, const QString &title, const QString &verb,
                             const Asset &asset)
    : FormDialog(parent, title, verb), m_preview(0), m_view(new SheetView(m_preview)),
      m_job(30, [this] {
          return [this, compute = work()](Progress &progress) {
              Result result;
              try {
                  result = compute(progress);
              } catch (const Error &error) {
                  result = {{}, error.diagnostic.text, false};
              } catch (const std::bad_alloc &) {
                  result = {{}, outOfMemory().diagnostic.text, false};
              }
              return [this, result] { present(result); };
          };
      })
{
    m_view->setFocusPolicy(Qt::NoFocus);
    m_view->setTool(std::make_unique<HandTool>(*m_view));
    auto *preview = new QWidget;
    auto *column = new QVBoxLayout(preview);
    column->setContentsMargins({});
    column->addWidget(m_view, 1);
    column->addWidget(makePageChooser(m_preview), 0, Qt::AlignCenter);
    setPreview(preview);
    m_preview.open({{{}, asset.sheet}}, {});
    PreviewDialog::fieldChanged();
}

PreviewDialog::~PreviewDialog()
{
    delete m_view->parentWidget(); // Before its document.
}

void PreviewDialog::fieldChanged()
{
    m_result.acceptable = false;
    showWorking(m_job);
    m_job.schedule();
}

void PreviewDialog::present(const Result &result)
{
    m_result = result;
    setOutcome(result.outcome, result.acceptable);
    if (!result.snapshot.sheet.isNull()) {
        m_preview.edit({}, [&](Snapshot &s) {
            s = result.snapshot;
            s.atlas.clips = {}; // Their frame numbers would clutter the sheet.
        });
        m_view->update(); // Numbers may lie outside the regions that changed.
    }
    if (std::exchange(m_accepting, false))
        accept();
}

void PreviewDialog::accept()
{
    m_accepting = m_job.isPending();
    if (!m_accepting && m_result.acceptable)
        FormDialog::accept();
}

} // namespace peg
