#pragma once

#include "core/model/atlas.h"

#include <QPushButton>

namespace peg {

/// Names an outfit, and has a menu to change it.
class OutfitButton : public QPushButton
{
    Q_OBJECT

public:
    OutfitButton();
    void present(const AtlasRoot &atlas, const Outfit &outfit);

signals:
    void chosen(const peg::Outfit &outfit);

private:
    void fillMenu();

    AtlasRoot m_atlas;
    Outfit m_outfit;
};

} // namespace peg
