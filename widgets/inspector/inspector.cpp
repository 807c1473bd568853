#include "widgets/inspector/inspector.h"

#include "core/base/tr.h"
#include "core/stage/framedata.h"
#include "widgets/inspector/forms.h"

#include <QScrollArea>

namespace peg {

Inspector::Inspector(Document &document)
    : Panel(Tr::tr("Inspector")), m_document(document), m_shape(makeShapeForm(document)),
      m_frames(makeFrameForm(document)), m_regions(makeRegionForm(document)),
      m_clips(makeClipForm(document)), m_character(makeCharacterForm(document)),
      m_atlas(makeAtlasForm(document))
{
    auto *forms = new QWidget;
    auto *stack = new QVBoxLayout(forms);
    stack->setContentsMargins({});
    for (Form *form : {m_shape, m_frames, m_regions, m_clips, m_character, m_atlas})
        stack->addWidget(form);
    stack->addStretch();
    auto *scroller = named(new QScrollArea, windowTitle());
    scroller->setWidget(forms);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setMinimumSize(280, 70);
    column()->addWidget(scroller);
    setFocusProxy(scroller);
    connect(&document, &Document::changed, this, &Inspector::refresh);
    refresh();
}

void Inspector::focusField(const QString &name)
{
    auto *field = findChild<QLineEdit *>(name);
    findChild<QScrollArea *>()->ensureWidgetVisible(field);
    field->setFocus();
    field->selectAll();
}

void Inspector::refresh()
{
    const Selection &selection = m_document.selection();
    const Animation *clip = m_document.clip();
    const bool isCharacter =
        clip && (!clip->character().isEmpty() || m_document.atlas().characterOf(*clip) ||
                 !cancelsOf(*clip).isEmpty() || !clip->next.isEmpty() || selection.hasWholeClips());
    const std::pair<Form *, bool> forms[] = {
        {m_shape, selection.shape.has_value()},
        {m_frames, selection.focus == Selection::Frames},
        {m_regions, selection.focus == Selection::Regions},
        {m_clips, selection.focus == Selection::Clips},
        {m_character, selection.focus == Selection::Clips && isCharacter},
        {m_atlas, selection.focus == Selection::Nothing}};
    for (const auto &[form, shown] : forms) {
        if (shown) {
            form->refresh();
        } else {
            // Hiding a field commits its typing, which by now would go to some other selection.
            for (TextField *field :
                 form->isHidden() ? QList<TextField *>() : form->findChildren<TextField *>())
                field->revert();
        }
        form->setVisible(shown);
    }
}

} // namespace peg
