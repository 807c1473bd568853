#include "core/base/tr.h"
#include "core/model/walk.h"
#include "widgets/common/icons.h"
#include "widgets/stage/setupform.h"

#include <QPushButton>

namespace peg {

namespace {

constexpr int mostProps = 4;

/// The kinds of the atlas's points, and the names of its events.
std::pair<QStringList, QStringList> pointsAndEvents(const Atlas &atlas)
{
    QStringList points;
    QStringList events;
    const auto note = [&]<class Part>(const Part &part) {
        if constexpr (std::is_same_v<Part, Event>) {
            events.append(part.name);
        } else if constexpr (std::is_same_v<Part, Shape>) {
            if (part.type == Shape::Point)
                points.append(part.name);
        }
    };
    walk(atlas.root(), note);
    for (const Region &region : atlas.regions)
        walk(region, note);
    for (const Animation &clip : atlas.clips)
        walk(clip, note);
    points.removeDuplicates();
    events.removeDuplicates();
    return {points, events};
}

QComboBox *nameChoice(SetupForm<PropSetup> *form, const QString &name, QString PropSetup::*field,
                      const std::function<QStringList()> &names, const QString &none)
{
    QComboBox *combo = makeCombo(name);
    form->present([=](PropSetup &prop) {
        combo->clear();
        combo->addItem(none);
        for (const QString &each : names())
            combo->addItem(each, each);
        combo->setCurrentIndex(std::max(0, combo->findData(prop.*field)));
    });
    QObject::connect(combo, &QComboBox::activated, form, [=] {
        form->edit([chosen = combo->currentData().toString(), field](PropSetup &prop) {
            prop.*field = chosen;
        });
    });
    return combo;
}

Form *makePropForm(StageModel &model, ClipNames &names, int index)
{
    auto *form = new SetupForm<PropSetup>(model, [&model, index](StageSetup &setup) {
        ActorSetup *actor = selectedActor(model, setup);
        return actor && index < actor->bindings.props.size() ? &actor->bindings.props[index]
                                                             : nullptr;
    });
    form->layout()->setContentsMargins({});
    form->setHeading(Tr::tr("Prop %1").arg(index + 1), {});
    const auto points = [&model] { return pointsAndEvents(model.document().atlas()).first; };
    const auto events = [&model] { return pointsAndEvents(model.document().atlas()).second; };
    form->addRow(Tr::tr("Clip"), form->clip(Tr::tr("Clip of the prop"), names, &PropSetup::clip));
    form->addRow(Tr::tr("Point"),
                 nameChoice(form, Tr::tr("Point"), &PropSetup::point, points, Tr::tr("None")));
    form->addRow(Tr::tr("Sent by"), nameChoice(form, Tr::tr("Sent by"), &PropSetup::event, events,
                                               Tr::tr("No event: it is held")));
    form->showWhen(form->addRow(Tr::tr("Speed"), form->number(Tr::tr("Speed of the prop"), "px/s",
                                                              {}, &PropSetup::speed)),
                   [](const PropSetup &prop) { return !prop.event.isEmpty(); });
    auto *remove = named(new QPushButton(icon("x"), Tr::tr("Remove Prop")), Tr::tr("Remove Prop"));
    QObject::connect(remove, &QPushButton::clicked, form, [&model, index] {
        model.edit([&](StageSetup &setup) {
            selectedActor(model, setup)->bindings.props.removeAt(index);
        });
    });
    form->addRow({}, remove);
    return form;
}

} // namespace

Form *makePropsForm(StageModel &model, ClipNames &names)
{
    auto *form = new SetupForm<ActorSetup>(
        model, [&model](StageSetup &s) { return selectedActor(model, s); });
    form->setHeading(Tr::tr("Props"), Tr::tr("a weapon in a hand, or an arrow"));
    for (int index = 0; index < mostProps; ++index) {
        Form *prop = makePropForm(model, names, index);
        form->showWhen(form->addRow({}, prop), [index](const ActorSetup &actor) {
            return index < actor.bindings.props.size();
        });
        form->onRefresh([prop] { prop->refresh(); });
    }
    auto *add = named(new QPushButton(icon("plus"), Tr::tr("Add Prop")), Tr::tr("Add Prop"));
    form->showWhen(form->addRow({}, add),
                   [](const ActorSetup &actor) { return actor.bindings.props.size() < mostProps; });
    QObject::connect(add, &QPushButton::clicked, form, [form, &model] {
        const Document &document = model.document();
        form->edit([&](ActorSetup &actor) {
            actor.bindings.props.append(
                {document.selection().clip, pointsAndEvents(document.atlas()).first.value(0)});
        });
    });
    form->showWhen({form}, [](const ActorSetup &actor) { return actor.atlas.isEmpty(); });
    return form;
}

} // namespace peg
