#include "widgets/wardrobe/outfitbutton.h"

#include "core/base/tr.h"
#include "core/imaging/outfit.h"
#include "widgets/common/controls.h"

#include <QMenu>

namespace peg {

OutfitButton::OutfitButton()
{
    setAccessibleName(Tr::tr("Outfit"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &OutfitButton::fillMenu);
}

void OutfitButton::present(const AtlasRoot &atlas, const Outfit &outfit)
{
    m_atlas = atlas;
    m_outfit = drawingOrder(atlas, outfit);
    m_outfit.removeAll(QString());
    setText(m_outfit.isEmpty() ? Tr::tr("None") : menuText(m_outfit.join(", ")));
}

void OutfitButton::fillMenu()
{
    menu()->clear();
    for (const Skin &skin : distinctSkins(m_atlas)) {
        QAction *action = menu()->addAction(menuText(skin.name));
        action->setCheckable(true);
        action->setChecked(m_outfit.contains(skin.name));
        connect(action, &QAction::triggered, this, [this, name = skin.name] {
            Outfit outfit = m_outfit;
            present(m_atlas, outfit.removeOne(name) ? outfit : wearing(m_atlas, outfit, name));
            emit chosen(m_outfit);
        });
    }
}

} // namespace peg
