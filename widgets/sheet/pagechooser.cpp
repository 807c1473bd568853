#include "widgets/sheet/pagechooser.h"

#include "core/base/tr.h"
#include "widgets/common/controls.h"

namespace peg {

QComboBox *makePageChooser(Document &document)
{
    QComboBox *combo = makeCombo(Tr::tr("Page"));
    combo->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    combo->hide();
    QObject::connect(combo, &QComboBox::activated, &document, &Document::turnTo);
    QObject::connect(&document, &Document::changed, combo, [combo, &document] {
        const int count = document.atlas().pageCount();
        if (count != combo->count()) {
            combo->clear();
            for (int page = 0; page < count; ++page)
                combo->addItem(Tr::tr("Page %1 of %2").arg(page + 1).arg(count));
        }
        combo->setCurrentIndex(document.page());
        combo->setVisible(count > 1);
    });
    return combo;
}

} // namespace peg
