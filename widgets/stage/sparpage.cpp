#include "widgets/stage/sparpage.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/stage/stagesetup.h"

#include <cmath>

namespace peg {

SparPage::SparPage(const Document &document, ClipNames &names)
    : m_document(document), m_names(names), m_view(new SparView(document)),
      m_attacker(names.makeChoice(Tr::tr("Attack"))),
      m_defender(names.makeChoice(Tr::tr("Opponent"))),
      m_distance(new NumberField(Tr::tr("Distance"), "px", {})), m_outcome(new ElidedLabel)
{
    m_distance->setToolTip(Tr::tr("Distance"));
    m_distance->setFixedWidth(72);
    m_outcome->setObjectName("stage.outcome");
    QHBoxLayout *bar = makeRow(
        {m_attacker, makeLabel(Tr::tr("against"), true), m_defender, m_distance, m_outcome}, 8);
    bar->setContentsMargins(8, 4, 8, 4);
    bar->setStretch(0, 2);
    bar->setStretch(2, 2);
    bar->setStretch(4, 3);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_view, 1);
    column->addLayout(bar);
    setFocusProxy(m_view);

    const auto choose = [this](QComboBox *combo, ClipRef SparView::Bout::*field) {
        connect(combo, &QComboBox::activated, this, [this, field](int row) {
            SparView::Bout bout = m_view->bout();
            bout.*field = m_names.clipAt(row);
            m_view->setBout(bout);
        });
    };
    choose(m_attacker, &SparView::Bout::attacker);
    choose(m_defender, &SparView::Bout::defender);
    connect(m_distance, &NumberField::entered, this, [this](double distance) {
        m_view->setBout({m_view->bout().attacker, m_view->bout().defender, distance});
    });
    connect(m_view, &SparView::boutChanged, this, &SparPage::refresh);
}

void SparPage::refresh()
{
    const SparView::Bout &bout = m_view->bout();
    m_attacker->setCurrentIndex(m_names.rowOf(bout.attacker));
    m_defender->setCurrentIndex(m_names.rowOf(bout.defender));
    m_distance->present(bout.distance);
    const std::optional<Sparring> &result = m_view->result();
    m_outcome->setText(!result                 ? QString()
                       : !result->attack.reach ? Tr::tr("Draw a hit shape on the attack.")
                       : result->contact ? Tr::tr("First contact at tick %1").arg(*result->contact)
                                         : Tr::tr("No contact"));
    m_outcome->setToolTip(m_outcome->text());
}

void SparPage::suggest()
{
    const Atlas &atlas = m_document.atlas();
    const Animation *current = m_document.clip();
    SparView::Bout bout = m_view->bout();
    const Animation *attacker = atlas.clips.find(bout.attacker);
    if (current && (!attacker || frameData(atlas, *current).reach))
        attacker = atlas.clips.find(guessAttack(atlas, *current));
    if (!attacker)
        return;
    bout.attacker = attacker->id;
    if (!atlas.clips.find(bout.defender)) {
        bout.defender = guessOpponent(atlas, guessCharacter(atlas, *attacker)).idle;
        bout.distance = std::round(
            frameData(atlas, *attacker).reach.value_or(clipBounds(atlas, *attacker).width()));
    }
    m_view->setBout(bout);
}

QJsonObject SparPage::saveState() const
{
    const SparView::Bout &bout = m_view->bout();
    return {{"clip", clipNameOf(m_document.atlas(), bout.attacker)},
            {"against", clipNameOf(m_document.atlas(), bout.defender)},
            {"distance", bout.distance}};
}

void SparPage::restoreState(const QJsonObject &state)
{
    m_view->setBout({clipRefNamed(m_document.atlas(), state["clip"].toString()),
                     clipRefNamed(m_document.atlas(), state["against"].toString()),
                     std::clamp<double>(state["distance"].toDouble(), -limits::coordinate,
                                        limits::coordinate)});
    m_view->rewind();
}

} // namespace peg
