#pragma once

#include "widgets/common/panel.h"

namespace peg {

class Document;
class Form;

/// Exact values for whatever is selected.
class Inspector : public Panel
{
public:
    explicit Inspector(Document &document);

    /// Puts the keyboard in the field with this object name.
    void focusField(const QString &name);

private:
    void refresh();

    Document &m_document;
    Form *m_shape;
    Form *m_frames;
    Form *m_regions;
    Form *m_clips;
    Form *m_character;
    Form *m_atlas;
};

} // namespace peg
