#include "widgets/stage/clipnames.h"

#include "core/base/tr.h"
#include "widgets/common/controls.h"

#include <QListView>

namespace peg {

ClipNames::ClipNames(const Document &document)
{
    const auto list = [this, &document] {
        QStringList names{Tr::tr("None")};
        m_ids = {ClipId()};
        m_rows.clear();
        QHash<QString, int> actions;
        for (const Animation &clip : document.atlas().clips) {
            const int row = actions.value(clip.action, int(names.size()));
            if (clip.name.isEmpty())
                continue;
            m_rows.insert(clip.id, row);
            if (row < names.size())
                continue;
            if (!clip.action.isEmpty())
                actions.insert(clip.action, row);
            names.append(clip.move());
            m_ids.append(clip.id);
        }
        setStringList(names);
    };
    connect(&document, &Document::changed, this, [list](const Changes &changes) {
        if (changes.opened || changes.clipRows)
            list();
    });
    list();
}

QComboBox *ClipNames::makeChoice(const QString &name)
{
    QComboBox *combo = makeCombo(name);
    // Neither the box nor its list may measure every name.
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    combo->setMinimumContentsLength(4);
    if (auto *list = qobject_cast<QListView *>(combo->view()))
        list->setUniformItemSizes(true);
    combo->view()->setMinimumWidth(200);
    combo->setMaxVisibleItems(20);
    combo->setModel(this);
    return combo;
}

} // namespace peg
