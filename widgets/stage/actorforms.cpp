#include "core/base/tr.h"
#include "widgets/common/icons.h"
#include "widgets/stage/gamecontrols.h"
#include "widgets/stage/setupform.h"
#include "widgets/wardrobe/outfitbutton.h"

#include <QKeyEvent>
#include <QPushButton>

namespace peg {

namespace {

bool isSteered(const ActorSetup &actor)
{
    return actor.role != ActorSetup::Automatic;
}

AtlasRoot atlasOf(const StageModel &model, const ActorSetup &actor)
{
    const Asset *asset = model.assetOf(actor);
    return asset ? asset->atlas.root() : AtlasRoot();
}

/// Takes the next key that is pressed. A QKeySequenceEdit would wait for a chord, and keep Tab.
class KeyField : public QLineEdit
{
public:
    explicit KeyField(std::function<void(int)> set) : m_set(std::move(set))
    {
        setAccessibleName(Tr::tr("Key", "keyboard"));
        setToolTip(Tr::tr("Click here, then press a key."));
        setReadOnly(true);
        setAlignment(Qt::AlignCenter);
        setFixedWidth(fontMetrics().horizontalAdvance("Space") + 10);
    }

protected:
    bool event(QEvent *event) override
    {
        if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) {
            const auto &press = *static_cast<QKeyEvent *>(event);
            const int key = press.key();
            const bool isPlain = !(press.modifiers() & ~Qt::KeypadModifier);
            // Escape, Tab and the function keys stay the window's.
            if (isPlain && key >= Qt::Key_Space &&
                (key < Qt::Key_Escape || (key >= Qt::Key_Return && key <= Qt::Key_PageDown))) {
                if (event->type() == QEvent::KeyPress)
                    m_set(key);
                event->accept();
                return true;
            }
        }
        return QLineEdit::event(event);
    }

private:
    std::function<void(int)> m_set;
};

Form *makeMotionForm(StageModel &model)
{
    auto *form = new SetupForm<ActorSetup>(
        model, [&model](StageSetup &s) { return selectedActor(model, s); });
    form->present([=](ActorSetup &actor) { form->setHeading(Tr::tr("Actor"), actor.name); });
    auto *name = new TextField(Tr::tr("Actor's name"));
    form->present([=](ActorSetup &actor) { name->present(actor.name); });
    QObject::connect(name, &TextField::committed, form, [=](const QString &text) {
        if (!text.trimmed().isEmpty())
            form->edit([&](ActorSetup &actor) { actor.name = text.trimmed(); });
    });
    form->addRow(Tr::tr("Name"), name);
    QComboBox *role = makeCombo(Tr::tr("Role"),
                                {Tr::tr("Controlled"), Tr::tr("Automatic"), Tr::tr("Second player"),
                                 Tr::tr("Blocks"), Tr::tr("Fights back")});
    form->present([=](ActorSetup &actor) { role->setCurrentIndex(actor.role); });
    QObject::connect(role, &QComboBox::activated, form, [form](int index) {
        form->edit([&](ActorSetup &actor) {
            if (const bool isSecond = index == ActorSetup::SecondPlayer;
                isSecond != (actor.role == ActorSetup::SecondPlayer))
                actor.bindings.moveKeys(isSecond);
            actor.role = ActorSetup::Role(index);
        });
    });
    form->addRow(Tr::tr("Role"), role);
    auto *outfit = new OutfitButton;
    form->present([=, &model](ActorSetup &a) { outfit->present(atlasOf(model, a), a.outfit); });
    QObject::connect(outfit, &OutfitButton::chosen, form, [form](const Outfit &chosen) {
        form->edit([&](ActorSetup &actor) { actor.outfit = chosen; });
    });
    form->showWhen(form->addRow(Tr::tr("Outfit"), outfit), [&model](const ActorSetup &actor) {
        return !atlasOf(model, actor).skins.isEmpty();
    });
    const auto addPoint = [form](const QString &label, QPointF ActorSetup::*point) {
        return form->addRow(
            label,
            form->number(label + " X", "x", {},
                         [=](ActorSetup &a) -> double & { return (a.*point).rx(); }),
            form->number(label + " Y", "y", {},
                         [=](ActorSetup &a) -> double & { return (a.*point).ry(); }));
    };
    addPoint(Tr::tr("Start", "position"), &ActorSetup::position);
    form->addRow(Tr::tr("Facing"), form->choice(Tr::tr("Facing"), {Tr::tr("Right"), Tr::tr("Left")},
                                                &ActorSetup::facing));
    form->showWhen(form->addRow(Tr::tr("Speed"), form->number(Tr::tr("Actor's speed"), "px/s", {0},
                                                              &ActorSetup::speed)),
                   isSteered);
    form->showWhen(
        form->addRow(Tr::tr("Jump"),
                     form->number(Tr::tr("Jump height"), "px", {0}, &ActorSetup::jumpHeight)),
        [&model](const ActorSetup &actor) { return isSteered(actor) && model.setup().hasFloor; });
    QList<QWidget *> automatic = addPoint(Tr::tr("Velocity"), &ActorSetup::velocity);
    for (QWidget *widget : std::as_const(automatic))
        widget->setToolTip(Tr::tr("Pixels a second"));
    automatic += form->addRow(
        Tr::tr("At an edge"),
        form->choice(Tr::tr("At an edge"),
                     {Tr::tr("Bounce"), Tr::tr("Wrap", "to the opposite edge"), Tr::tr("Stop")},
                     &ActorSetup::edge));
    form->showWhen(automatic, std::not_fn(isSteered));
    return form;
}

/// The row for the selected actor's key number `index`.
QWidget *makeKeyRow(SetupForm<ActorSetup> *form, ClipNames &names, int index,
                    QList<std::function<void(const KeyBinding &)>> &presenters)
{
    const auto change = [=](const std::function<void(QList<KeyBinding> &)> &apply) {
        form->edit([&](ActorSetup &actor) {
            if (index < actor.bindings.keys.size())
                apply(actor.bindings.keys);
        });
    };
    auto *key = new KeyField([=](int pressed) {
        change([&](QList<KeyBinding> &keys) {
            // One key plays one clip, so a key that is taken is swapped.
            if (const auto taken = std::ranges::find(keys, pressed, &KeyBinding::key);
                taken != keys.end())
                taken->key = keys[index].key;
            keys[index].key = pressed;
        });
    });
    QComboBox *clip = names.makeChoice(Tr::tr("Clip that the key plays"));
    QObject::connect(clip, &QComboBox::activated, form, [=, &names](int row) {
        change([&](QList<KeyBinding> &keys) { keys[index].clip = names.clipAt(row); });
    });
    QComboBox *mode =
        makeCombo(Tr::tr("Play once, while the key is held, or stay on the last frame"),
                  {Tr::tr("Once"), Tr::tr("Held"), Tr::tr("Stay")});
    QObject::connect(mode, &QComboBox::activated, form, [=](int chosen) {
        change([&](QList<KeyBinding> &keys) { keys[index].mode = KeyBinding::Mode(chosen); });
    });
    auto *remove = named(new QToolButton, Tr::tr("Remove Key"));
    remove->setIcon(icon("x"));
    remove->setAutoRaise(true);
    remove->setToolTip(remove->accessibleName());
    QObject::connect(remove, &QToolButton::clicked, form,
                     [=] { change([&](QList<KeyBinding> &keys) { keys.removeAt(index); }); });
    presenters.append([=, &names](const KeyBinding &binding) {
        key->setText(keyName(binding.key));
        clip->setCurrentIndex(names.rowOf(binding.clip));
        mode->setCurrentIndex(binding.mode);
    });
    auto *row = new QWidget;
    QHBoxLayout *layout = makeRow({key, clip, mode, remove}, 2);
    layout->setStretch(1, 1);
    row->setLayout(layout);
    return row;
}

class KeysForm : public SetupForm<ActorSetup>
{
public:
    KeysForm(StageModel &model, ClipNames &names)
        : SetupForm(model, [&model](StageSetup &s) { return selectedActor(model, s); })
    {
        setHeading(Tr::tr("Keys"), {});
        auto *list = new QWidget;
        auto *rows = new QVBoxLayout(list);
        rows->setContentsMargins({});
        rows->setSpacing(4);
        addRow({}, list);
        auto *add = named(new QPushButton(icon("plus"), Tr::tr("Add Key")), Tr::tr("Add Key"));
        addRow({}, add);
        connect(add, &QPushButton::clicked, this, [this, &model] {
            const Animation *clip = model.document().clip();
            edit(
                [&](ActorSetup &actor) { actor.bindings.addKey({0, clip ? clip->id : ClipId()}); });
        });
        showWhen({this},
                 [](const ActorSetup &actor) { return isSteered(actor) && actor.atlas.isEmpty(); });
        // Rows are hidden rather than deleted, since one may be in the middle of a click.
        present([=, this, &names](ActorSetup &actor) {
            const QList<KeyBinding> &keys = actor.bindings.keys;
            while (rows->count() < keys.size())
                rows->addWidget(makeKeyRow(this, names, rows->count(), m_presenters));
            for (int i = 0; i < rows->count(); ++i) {
                rows->itemAt(i)->widget()->setVisible(i < keys.size());
                m_presenters.at(i)(keys.value(i));
            }
        });
    }

private:
    QList<std::function<void(const KeyBinding &)>> m_presenters;
};

Form *makeClipsForm(StageModel &model, ClipNames &names)
{
    auto *form = new SetupForm<Bindings>(model, [&model](StageSetup &setup) {
        ActorSetup *actor = selectedActor(model, setup);
        return actor ? &actor->bindings : nullptr;
    });
    form->setHeading(Tr::tr("Clips"), {});
    const std::pair<QString, ClipRef Bindings::*> rows[] = {
        {Tr::tr("Idle"), &Bindings::idle},         {Tr::tr("Moving"), &Bindings::move},
        {Tr::tr("In the air"), &Bindings::jump},   {Tr::tr("Falling"), &Bindings::fall},
        {Tr::tr("When hit"), &Bindings::hurt},     {Tr::tr("Going left"), &Bindings::left},
        {Tr::tr("Going right"), &Bindings::right}, {Tr::tr("Going up"), &Bindings::up},
        {Tr::tr("Going down"), &Bindings::down}};
    for (const auto &[label, field] : rows) {
        const QList<QWidget *> row = form->addRow(label, form->clip(label, names, field));
        // An action turns by itself.
        if (field == &Bindings::left || field == &Bindings::right || field == &Bindings::up ||
            field == &Bindings::down) {
            form->showWhen(row, [&model, member = field](const Bindings &bindings) {
                const Animation *move = model.document().atlas().clips.find(bindings.move);
                return bindings.*member || !move || move->action.isEmpty();
            });
        }
    }
    form->onRefresh([form, &model] {
        form->setVisible(model.selected() >= 0 &&
                         model.setup().actors[model.selected()].atlas.isEmpty());
    });
    return form;
}

} // namespace

QList<Form *> makeActorForms(StageModel &model, ClipNames &names)
{
    return {makeMotionForm(model), new KeysForm(model, names), makeClipsForm(model, names),
            makePropsForm(model, names)};
}

} // namespace peg
