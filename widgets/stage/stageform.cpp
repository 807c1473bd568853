#include "core/base/limits.h"
#include "core/base/tr.h"
#include "widgets/playback/backgroundmenu.h"
#include "widgets/stage/setupform.h"

#include <QPushButton>

namespace peg {

namespace {

using StageForm = SetupForm<StageSetup>;

/// A choice among `values`, which is blank while the field has some other.
template <class Value>
QComboBox *presetChoice(StageForm *form, const QString &name, const QList<Value> &values,
                        QString (*textOf)(Value), Value StageSetup::*field)
{
    QComboBox *combo = makeCombo(name);
    combo->setPlaceholderText(Tr::tr("Custom"));
    for (const Value &value : values)
        combo->addItem(textOf(value));
    form->present(
        [=](StageSetup &setup) { combo->setCurrentIndex(int(values.indexOf(setup.*field))); });
    QObject::connect(combo, &QComboBox::activated, form, [=](int index) {
        form->edit([&](StageSetup &setup) { setup.*field = values[index]; });
    });
    return combo;
}

QPushButton *backgroundChoice(StageForm *form)
{
    auto *menu = new BackgroundMenu("stage.background", form);
    // A game has no checkerboard.
    menu->actions().constFirst()->setVisible(false);
    auto *button = named(new QPushButton, menu->title());
    button->setMenu(menu);
    form->present([=](StageSetup &setup) {
        const QSignalBlocker quiet(menu);
        menu->setColor(setup.background);
        QPixmap swatch(14, 14);
        swatch.fill(setup.background);
        button->setIcon(swatch);
        button->setText(QColor(setup.background).name());
    });
    QObject::connect(menu, &BackgroundMenu::chosen, form, [=](const QColor &color) {
        if (color.isValid())
            form->edit([&](StageSetup &setup) { setup.background = color.rgb(); });
    });
    return button;
}

} // namespace

Form *makeStageForm(StageModel &model)
{
    auto *form = new StageForm(model, [](StageSetup &setup) { return &setup; });
    form->setHeading(Tr::tr("Screen"), {});
    form->addRow(
        Tr::tr("Preset"),
        presetChoice<QSize>(
            form, Tr::tr("Stage size"),
            {{320, 180}, {640, 360}, {800, 480}, {1280, 720}, {1920, 1080}},
            [](QSize size) { return QString("%1×%2").arg(size.width()).arg(size.height()); },
            &StageSetup::size));
    const NumberField::Range side{16, limits::sheetSide, true};
    form->addRow(Tr::tr("Size"),
                 form->number(Tr::tr("Stage width"), "w", side,
                              [](StageSetup &s) -> int & { return s.size.rwidth(); }),
                 form->number(Tr::tr("Stage height"), "h", side,
                              [](StageSetup &s) -> int & { return s.size.rheight(); }));
    form->addRow(Tr::tr("Scale"),
                 form->number(Tr::tr("Scale"), "×", {0.01, 100}, &StageSetup::scale));
    form->addRow(Tr::tr("Background"), backgroundChoice(form));
    form->addRow(Tr::tr("Updates"),
                 presetChoice<int>(
                     form, Tr::tr("Update rate"), {30, 60, 144},
                     [](int rate) { return Tr::tr("%1 a second").arg(rate); }, &StageSetup::rate));
    form->addRow(Tr::tr("Bodies"), form->choice(Tr::tr("When bodies meet"),
                                                {Tr::tr("Pass through"), Tr::tr("Block", "verb"),
                                                 Tr::tr("Exchange velocities")},
                                                &StageSetup::response));

    auto *floor = named(new QCheckBox(Tr::tr("Floor with gravity")), Tr::tr("Floor with gravity"));
    form->addRow({}, floor);
    form->present([=](StageSetup &setup) { floor->setChecked(setup.hasFloor); });
    QObject::connect(floor, &QCheckBox::clicked, form,
                     [=](bool on) { form->edit([&](StageSetup &setup) { setup.hasFloor = on; }); });
    QList<QWidget *> rows =
        form->addRow(Tr::tr("Height"),
                     form->number(Tr::tr("Floor height"), "px", {0}, &StageSetup::floorHeight));
    rows += form->addRow(Tr::tr("Gravity"),
                         form->number(Tr::tr("Gravity"), "px/s²", {1}, &StageSetup::gravity));
    form->showWhen(rows, &StageSetup::hasFloor);
    return form;
}

} // namespace peg
