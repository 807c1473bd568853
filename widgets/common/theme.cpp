#include "widgets/common/theme.h"

#include "widgets/common/icons.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <qdrawutil.h>

namespace peg {

namespace {

/// Fusion, flattened: its gradients and outlines are made for light palettes.
class FlatStyle : public QProxyStyle
{
public:
    FlatStyle() : QProxyStyle("Fusion") {}

    // Qt's own is looked for in the desktop's icon themes, which takes a tenth of a launch.
    QIcon standardIcon(StandardPixmap which, const QStyleOption *option,
                       const QWidget *widget) const override
    {
        return which == SP_LineEditClearButton ? icon("x")
                                               : QProxyStyle::standardIcon(which, option, widget);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        const Theme &theme = Theme::current();
        const bool on = option->state & (State_On | State_Sunken | State_NoChange);
        const bool hover = option->state & State_MouseOver && option->state & State_Enabled;
        const QColor outline = option->state & State_HasFocus ? theme.accent : theme.line;
        const auto plate = [&](const QColor &fill, const QColor &border) {
            painter->save();
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(border);
            painter->setBrush(fill);
            painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
            painter->restore();
        };
        switch (element) {
        case PE_PanelButtonTool:
            plate(on ? theme.selected : hover ? theme.card : Qt::transparent, Qt::transparent);
            break;
        case PE_PanelButtonCommand: {
            const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
            const bool primary = button && button->features & QStyleOptionButton::DefaultButton;
            plate(on || primary ? theme.selected : theme.card,
                  hover || primary ? theme.accent : outline);
            break;
        }
        case PE_FrameLineEdit: plate(Qt::transparent, outline); break;
        case PE_IndicatorCheckBox:
            plate(!on || option->state & State_NoChange ? theme.well
                  : option->state & State_Enabled       ? theme.accent
                                                        : theme.line,
                  hover ? theme.accent : theme.dimText.darker(130));
            if (option->state & State_On)
                drawIcon(*painter, "check", option->rect.adjusted(1, 1, -1, -1), Qt::white);
            else if (option->state & State_NoChange)
                painter->fillRect(option->rect.x() + 3, option->rect.center().y(),
                                  option->rect.width() - 6, 2, theme.text);
            break;
        case PE_IndicatorToolBarSeparator:
            painter->fillRect(option->rect.center().x(), option->rect.y() + 6, 1,
                              option->rect.height() - 12, theme.line);
            break;
        case PE_IndicatorDockWidgetResizeHandle:
            painter->fillRect(option->rect, hover ? theme.accent : theme.line);
            break;
        case PE_PanelMenu:
            qDrawPlainRect(painter, option->rect, theme.line, 1, &option->palette.base());
            break;
        case PE_FrameStatusBarItem:
        case PE_FrameTabBarBase: break;
        default: QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }

    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override
    {
        const Theme &theme = Theme::current();
        const QRect bottom = option->rect.adjusted(0, option->rect.height() - 1, 0, 0);
        const auto *item = qstyleoption_cast<const QStyleOptionMenuItem *>(option);
        if (element == CE_ToolBar) {
            painter->fillRect(bottom, theme.line);
        } else if (element == CE_MenuItem && item &&
                   item->menuItemType == QStyleOptionMenuItem::Separator) {
            painter->fillRect(bottom.translated(0, -option->rect.height() / 2), theme.line);
        } else if (element == CE_TabBarTabShape) {
            if (option->state & State_Selected)
                painter->fillRect(bottom.adjusted(8, -1, -8, 0), theme.accent);
        } else {
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                            QPainter *painter, const QWidget *widget) const override
    {
        if (control != CC_ScrollBar) {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
            return;
        }
        const Theme &theme = Theme::current();
        const QRect slider = proxy()->subControlRect(control, option, SC_ScrollBarSlider, widget);
        painter->save();
        painter->fillRect(option->rect, theme.panel);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(withAlpha(theme.dimText, option->state & State_MouseOver ? 170 : 90));
        painter->drawRoundedRect(slider.adjusted(2, 2, -2, -2), 3, 3);
        painter->restore();
    }

    int pixelMetric(PixelMetric metric, const QStyleOption *option,
                    const QWidget *widget) const override
    {
        switch (metric) {
        case PM_DockWidgetSeparatorExtent: return 2;
        case PM_ScrollBarExtent: return 11;
        case PM_ToolBarIconSize: return 18;
        case PM_ToolBarItemSpacing:
        case PM_ToolBarItemMargin: return 4;
        default: return QProxyStyle::pixelMetric(metric, option, widget);
        }
    }

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *result) const override
    {
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText ||
            hint == SH_ComboBox_Popup)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
};

} // namespace

const Theme &Theme::dark()
{
    static const Theme theme{0x23262e, 0x1a1c22, 0x30343f,
                             0x393d48, 0xe3e6ed, 0x969cab,
                             0x4c8dff, 0x2a3c63, {0x2b2e36, 0x32353e},
                             0x4cd08a, 0xf5c451, 0xff6b6b};
    return theme;
}

const Theme &Theme::light()
{
    static const Theme theme{0xf3f4f7, 0xffffff, 0xe3e6ec,
                             0xc9cdd6, 0x1d2129, 0x5d6473,
                             0x2368e0, 0xcddffc, {0xdcdfe5, 0xe9ebef},
                             0x17804a, 0x9a6700, 0xcf2c2c};
    return theme;
}

const Theme &Theme::current()
{
    return QApplication::palette().window().color().lightness() < 128 ? dark() : light();
}

void Theme::apply() const
{
    if (!dynamic_cast<FlatStyle *>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
    QPalette palette(card, panel);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, withAlpha(dimText, 140));
    }
    palette.setColor(QPalette::Base, well);
    palette.setColor(QPalette::AlternateBase, panel);
    palette.setColor(QPalette::ToolTipBase, card);
    palette.setColor(QPalette::PlaceholderText, dimText);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, accent);
    QApplication::setPalette(palette);
    // Icons keep their colours in a highlighted item, and would be lost on the accent.
    palette.setColor(QPalette::Highlight, selected);
    palette.setColor(QPalette::HighlightedText, text);
    QApplication::setPalette(palette, "QMenu");
}

QColor Theme::legible(const QColor &color) const
{
    return this == &light() ? color.darker(165) : color;
}

QColor withAlpha(QColor color, int alpha)
{
    color.setAlpha(alpha);
    return color;
}

} // namespace peg
