#pragma once

#include "core/packing/packing.h"
#include "widgets/dialogs/previewdialog.h"

namespace peg {

/// Lays the atlas's regions out on a new sheet.
class PackDialog : public PreviewDialog
{
public:
    PackDialog(QWidget *parent, const Asset &asset, const PackOptions &options);

    const PackOptions &options() const { return m_options; }

protected:
    std::function<Result(Progress &)> work() const override;

private:
    Asset m_asset;
    PackOptions m_options;
};

} // namespace peg
