#include "core/base/tr.h"
#include "core/document/scope.h"
#include "core/edits/moves.h"
#include "core/edits/sides.h"
#include "widgets/inspector/forms.h"

#include <QCompleter>
#include <QStringListModel>

namespace peg {

namespace {

/// Offers the atlas's moves as the user types. They are listed only then, since there may be
/// thousands.
void completeMoves(TextField *field, const Document &document)
{
    auto *names = new QStringListModel(field);
    auto *completer = new QCompleter(names, field);
    completer->setFilterMode(Qt::MatchContains);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    QObject::connect(field, &QLineEdit::textEdited, field, [names, &document] {
        if (const QStringList moves = moveNames(document.atlas()); moves != names->stringList())
            names->setStringList(moves);
    });
    field->setCompleter(completer);
}

} // namespace

void addMoveRows(PartForm<Animation> &form)
{
    Document &document = form.document;
    TextField *next = form.text(
        Tr::tr("Then"), [](const Animation &clip) { return clip.next; },
        [&document](Animation &clip, const QString &name) {
            if (!name.isEmpty() && !document.atlas().clipNamed(name) &&
                !moveNames(document.atlas()).contains(name))
                throw Error(Tr::tr("There is no clip or action named “%1”.").arg(name));
            clip.next = name;
        });
    next->setPlaceholderText(Tr::tr("The clip that follows"));
    completeMoves(next, document);
    const QList<QWidget *> nextRow = form.addRow(Tr::tr("Then"), next);

    TextField *action =
        form.text(Tr::tr("Action"), [](const Animation &clip) { return clip.action; });
    action->setPlaceholderText(Tr::tr("Action"));
    QObject::connect(action, &TextField::committed, &form, [&document](const QString &name) {
        document.edit(changeLabel(Tr::tr("Action")), [&](Snapshot &s) {
            for (const ClipId id : clipsInScope(s))
                joinAction(s.atlas, id, name.trimmed());
        });
    });
    QComboBox *heading = form.choice(
        Tr::tr("Heading"), QStringList{Tr::tr("None")} + headingNames(),
        [](const Animation &clip) { return clip.heading ? int(*clip.heading) + 1 : 0; },
        [](Animation &clip, int index) {
            clip.heading = index ? std::optional(Heading(index - 1)) : std::nullopt;
        });
    const QList<QWidget *> sideRow = form.addRow(Tr::tr("Side of"), action, heading);
    form.onRefresh([=, &form] {
        const auto any = [&](const auto &test) { return std::ranges::any_of(form.parts(), test); };
        for (QWidget *widget : nextRow)
            widget->setVisible(
                any([](const Animation *clip) { return !clip->loop || !clip->next.isEmpty(); }));
        for (QWidget *widget : sideRow)
            widget->setVisible(any(
                [](const Animation *clip) { return !clip->action.isEmpty() || clip->heading; }));
    });
}

Form *makeCharacterForm(Document &document)
{
    auto *form = new PartForm<Character>(
        document,
        [&document] {
            static const Character plain;
            QList<const Character *> characters;
            for (const ClipId id : document.selection().clips) {
                const Character *stated =
                    document.atlas().characterOf(*document.atlas().clips.find(id));
                characters.append(stated ? stated : &plain);
            }
            return characters;
        },
        [](Snapshot &s, const auto &change) {
            for (const ClipId id : clipsInScope(s))
                change(editCharacter(s.atlas, s.atlas.clips.find(id)->character()));
        });
    form->onRefresh(
        [form, &document] { form->setHeading(Tr::tr("Character"), document.clip()->character()); });
    form->addRow(Tr::tr("Art faces"),
                 form->choice(
                     Tr::tr("The character's art faces"),
                     {Tr::tr("As the atlas's"), Tr::tr("Right"), Tr::tr("Left")},
                     [](const Character &c) { return c.facing ? int(*c.facing) + 1 : 0; },
                     [](Character &c, int index) {
                         c.facing = index ? std::optional(Facing(index - 1)) : std::nullopt;
                     }));
    NumberField *buffer = form->number(
        Tr::tr("Buffer"), Tr::tr("ms"), {0, 60'000, true},
        [](const Character &c) { return c.buffer; },
        [](Character &c, double milliseconds) { c.buffer = milliseconds; });
    buffer->setToolTip(
        Tr::tr("How long a key that comes too early waits for a cancel, or for the clip to end"));
    form->addRow(Tr::tr("Buffer"), buffer);
    return form;
}

} // namespace peg
