#include "widgets/dialogs/packdialog.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

namespace peg {

PackDialog::PackDialog(QWidget *parent, const Asset &asset, const PackOptions &options)
    : PreviewDialog(parent, Tr::tr("Pack"), Tr::tr("Pack"), asset), m_asset(asset),
      m_options(options)
{
    addRow(number(Tr::tr("Padding"), m_options.padding, 0, 256));
    addRow(number(Tr::tr("Extrusion"), m_options.extrude, 0, 256));
    addRow(number(Tr::tr("Maximum size"), m_options.maxSize, 0, limits::sheetSide,
                  Tr::tr("None", "no limit")));
    addRow(flag(Tr::tr("Use more pages when that is full"), m_options.pages));
    addRow(flag(Tr::tr("Power-of-two size"), m_options.powerOfTwo));
    addRow(flag(Tr::tr("Bleed colour into clear pixels"), m_options.bleed));
    addRow(flag(Tr::tr("Drop unused regions"), m_options.dropUnused));
    addRow(flag(Tr::tr("Trim transparent borders"), m_options.trim));
    addRow(flag(Tr::tr("Allow rotation"), m_options.rotate));
    addNote(Tr::tr(
        "The stock MonoGame loader cannot undo trim or rotation, so both start off. Turn them on "
        "for Spritepeg's runtime or another engine."));
    addNote(Tr::tr(
        "Identical art is stored once. Your own image stays as it is: the new sheet is written "
        "when you save."));
}

std::function<PreviewDialog::Result(Progress &)> PackDialog::work() const
{
    return [asset = m_asset, options = m_options](Progress &progress) {
        if (options.pages && !options.maxSize)
            throw Error(Tr::tr("Give a maximum size for the pages."));
        const Asset packed = repack(asset, options, progress);
        const QSize before = asset.sheet.size();
        const QSize after = packed.sheet.size();
        const int pages = packed.atlas.pageCount();
        return Result{{packed},
                      (pages > 1 ? Tr::tr("Pages: %1").arg(pages) + "  •  " : QString()) +
                          Tr::tr("From %1×%2 to %3×%4  •  Regions: %5")
                              .arg(before.width())
                              .arg(before.height())
                              .arg(after.width())
                              .arg(after.height())
                              .arg(packed.atlas.regions.size())};
    };
}

} // namespace peg
