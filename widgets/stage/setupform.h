#pragma once

#include "widgets/inspector/form.h"
#include "widgets/stage/clipnames.h"
#include "widgets/stage/stagemodel.h"

namespace peg {

/// A form over one part of the stage's set-up. Each field is given as a member of the part, or
/// as a function from the part to a reference into it.
template <class Part>
class SetupForm : public Form
{
public:
    /// `find` gives null when there is no such part.
    SetupForm(StageModel &model, std::function<Part *(StageSetup &)> find)
        : m_model(model), m_find(std::move(find))
    {}

    /// Has refresh() call `show`, with a copy of the part.
    void present(const std::function<void(Part &)> &show)
    {
        onRefresh([=, this] {
            StageSetup setup = m_model.setup();
            if (Part *part = m_find(setup))
                show(*part);
        });
    }

    void edit(const std::function<void(Part &)> &change)
    {
        m_model.edit([&](StageSetup &setup) {
            if (Part *part = m_find(setup))
                change(*part);
        });
    }

    void showWhen(const QList<QWidget *> &widgets, const std::function<bool(const Part &)> &wanted)
    {
        present([=](const Part &part) {
            for (QWidget *widget : widgets)
                widget->setVisible(wanted(part));
        });
    }

    template <class Field>
    NumberField *number(const QString &name, const QString &unit, NumberField::Range range,
                        Field field)
    {
        auto *box = new NumberField(name, unit, range);
        present([=](Part &part) { box->present(std::invoke(field, part)); });
        connect(box, &NumberField::entered, this, [=, this](double value) {
            edit([&](Part &part) { std::invoke(field, part) = value; });
        });
        return box;
    }

    /// `items` are in the order of the enum.
    template <class Enum>
    QComboBox *choice(const QString &name, const QStringList &items, Enum Part::*field)
    {
        QComboBox *combo = makeCombo(name, items);
        present([=](Part &part) { combo->setCurrentIndex(int(part.*field)); });
        connect(combo, &QComboBox::activated, this,
                [=, this](int index) { edit([&](Part &part) { part.*field = Enum(index); }); });
        return combo;
    }

    QComboBox *clip(const QString &name, ClipNames &names, ClipRef Part::*field)
    {
        QComboBox *combo = names.makeChoice(name);
        present([=, &names](Part &part) { combo->setCurrentIndex(names.rowOf(part.*field)); });
        connect(combo, &QComboBox::activated, this, [=, this, &names](int row) {
            edit([&](Part &part) { part.*field = names.clipAt(row); });
        });
        return combo;
    }

private:
    StageModel &m_model;
    std::function<Part *(StageSetup &)> m_find;
};

inline ActorSetup *selectedActor(const StageModel &model, StageSetup &setup)
{
    return model.selected() < 0 ? nullptr : &setup.actors[model.selected()];
}

/// What the selected actor holds and sends off.
Form *makePropsForm(StageModel &model, ClipNames &names);
/// The stage's size, look and rules.
Form *makeStageForm(StageModel &model);
/// The selected actor, its keys and its clips.
QList<Form *> makeActorForms(StageModel &model, ClipNames &names);

} // namespace peg
