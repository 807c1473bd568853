#pragma once

#include "core/document/backgroundjob.h"
#include "core/document/document.h"
#include "widgets/common/clippreview.h"
#include "widgets/dialogs/formdialog.h"

class QListWidget;
class QSlider;

namespace peg {

/// Edits a skin's name and layer, and a recolour's colours, while the character plays in it.
class SkinDialog : public FormDialog
{
public:
    /// `skin` may be one that the atlas has yet to get.
    SkinDialog(QWidget *parent, Clock &clock, const Document &document, const Skin &skin,
               bool recolours);

    Skin skin() const;

protected:
    void fieldChanged() override;

private:
    void addColourRows();
    void replaceSelected(const std::function<QRgb(QRgb)> &replacement);
    void pickAt(const Frame &frame, QPoint pixel);
    void takeModel(const QString &name);
    void listColours();
    void showColours();
    BackgroundJob::Work prepare();

    Snapshot m_now;
    Outfit m_outfit;
    QString m_oldName;
    Skin m_skin;
    QList<QRgb> m_palette;
    QListWidget *m_colours = nullptr;
    QSlider *m_hue = nullptr;
    ClipPreview *m_preview;
    BackgroundJob m_painter;
};

} // namespace peg
