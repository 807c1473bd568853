#include "widgets/playback/playbackpanel.h"

#include "core/base/tr.h"
#include "core/edits/regions.h"
#include "core/edits/slicing.h"
#include "core/playback/placement.h"
#include "widgets/common/icons.h"

#include <QAbstractItemView>
#include <QActionGroup>
#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace peg {

PlaybackPanel::PlaybackPanel(Document &document, Transport &transport)
    : Panel(Tr::tr("Playback")), m_document(document), m_transport(transport),
      m_view(new PlaybackView(document, transport)),
      m_background(new BackgroundMenu("background", this)),
      m_origins(new QMenu(Tr::tr("Origin"), this)),
      m_kind(makeCombo(Tr::tr("Kind of the next shape"), {bodyKind, hurtKind, hitKind}))
{
    makeOriginMenu();
    tools()->setLayout(makeRow(makeViewTools(), 2));
    column()->addWidget(m_view, 1);
    QHBoxLayout *bar = makeRow(makeDrawingTools(), 3);
    bar->setContentsMargins(6, 4, 6, 4);
    column()->addLayout(bar);
    setFocusProxy(m_view);
}

QList<QWidget *> PlaybackPanel::makeViewTools()
{
    QAction *onion = makeToggle(this, {"playback.onion", Tr::tr("Onion Skin"), Qt::Key_O, "layers"},
                                [this](bool on) {
                                    m_view->look.onionSkin = on;
                                    m_view->redraw();
                                });
    QAction *flip = makeToggle(
        this, {"playback.flip", Tr::tr("Face the Other Way"), Qt::Key_F, "flip-horizontal-2"},
        [this](bool on) {
            m_document.cancelDrag();
            m_view->editor().options.turned = on;
            m_view->fit();
            m_view->redraw();
        });
    m_shapes =
        makeToggle(this, {"playback.shapes", Tr::tr("Show Shapes and Origin")}, [this](bool on) {
            m_view->look.shapes = on;
            m_view->redraw();
        });
    m_shapes->setChecked(true);
    m_stock = makeToggle(this, {"playback.stock", Tr::tr("Play as the Stock Loader Would")},
                         [this](bool on) {
                             m_document.cancelDrag();
                             m_transport.setStock(on);
                         });
    m_stock->setIconText(Tr::tr("Stock", "loader"));
    connect(m_background, &BackgroundMenu::chosen, this, [this](const QColor &color) {
        m_view->look.background = color;
        m_view->redraw();
    });

    auto *zoom = named(new QToolButton, Tr::tr("Fit", "zoom"));
    zoom->setAutoRaise(true);
    zoom->setToolTip(Tr::tr("Fit", "zoom"));
    zoom->setText("100%");
    connect(zoom, &QToolButton::clicked, m_view, &PlaybackView::fit);
    connect(m_view, &PlaybackView::cameraMoved, zoom, [this, zoom] {
        zoom->setText(QString("%1%").arg(qRound(m_view->camera().zoom() * 100)));
    });
    return {nullptr,
            zoom,
            makeButton(m_stock),
            makeButton(onion),
            makeButton(flip),
            makeMenuButton(m_background)};
}

QList<QWidget *> PlaybackPanel::makeDrawingTools()
{
    ShapeEditor::Options &options = m_view->editor().options;
    auto *group = new QActionGroup(this);
    group->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    QList<QWidget *> row;
    const auto addTool = [&](const ActionSpec &spec, Shape::Type type) {
        row << makeButton(group->addAction(makeToggle(this, spec, [this, type, &options](bool on) {
            m_document.cancelDrag();
            if (!on) {
                if (options.drawing == type)
                    options.drawing.reset();
                return;
            }
            options.drawing = type;
            m_stock->setChecked(false);
            m_shapes->setChecked(true);
            m_transport.pauseOnSelection();
            m_view->setFocus();
        })));
    };
    addTool({"shape.box", Tr::tr("Draw Box"), Qt::Key_B, "square"}, Shape::Box);
    addTool({"shape.circle", Tr::tr("Draw Circle"), Qt::Key_C, "circle"}, Shape::Circle);
    addTool({"shape.point", Tr::tr("Place Point"), Qt::Key_P, "crosshair"}, Shape::Point);
    connect(m_view, &PlaybackView::drawingEnded, group, [group] {
        if (QAction *tool = group->checkedAction())
            tool->setChecked(false);
    });
    makeAction(this, {"shape.next", Tr::tr("Select Next Shape"), Qt::Key_N}, [this] {
        m_view->editor().selectNext();
        m_view->setFocus();
    });

    m_kind->setEditable(true);
    m_kind->setCompleter(nullptr);
    m_kind->setValidator(new QRegularExpressionValidator(QRegularExpression("\\S*"), this));
    m_kind->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_kind->setMinimumContentsLength(4);
    connect(m_kind, &QComboBox::currentTextChanged, this,
            [&options](const QString &kind) { options.kind = kind.isEmpty() ? bodyKind : kind; });
    // Once a kind is typed or picked from the list, single-key shortcuts must work again. Arrows
    // that step through the kinds keep the keyboard.
    connect(m_kind->lineEdit(), &QLineEdit::returnPressed, m_view, qOverload<>(&QWidget::setFocus));
    connect(m_kind, &QComboBox::highlighted, this,
            [this] { m_kindListed = m_kind->view()->isVisible(); });
    connect(m_kind, &QComboBox::activated, this, [this] {
        if (std::exchange(m_kindListed, false))
            m_view->setFocus();
    });
    QComboBox *owner =
        makeCombo(Tr::tr("Where the next shape goes"), {Tr::tr("On frame"), Tr::tr("On region")});
    connect(owner, &QComboBox::currentIndexChanged, this,
            [&options](int index) { options.onRegion = index == 1; });
    return row << m_kind << owner << nullptr << makeMenuButton(m_origins);
}

void PlaybackPanel::makeOriginMenu()
{
    m_origins->setIcon(icon("anchor"));
    const auto add = [this](const QString &id, const QString &text, const auto &change) {
        m_origins->addAction(
            makeAction(this, {"origin." + id, text}, [this, change] { changeOrigins(change); }));
    };
    const auto at = [](std::optional<QPointF> fraction) {
        return [fraction](Snapshot &s, const QList<RegionId> &ids) {
            for (const RegionId id : ids) {
                if (fraction)
                    setOriginAt(*s.atlas.regions.edit(id), *fraction);
                else
                    s.atlas.regions.edit(id)->origin.reset();
            }
        };
    };
    const auto aligned = [](OriginAlignment alignment) {
        return [alignment](Snapshot &s, const QList<RegionId> &ids) {
            alignOrigins(s, ids, alignment);
        };
    };
    add("bottomCentre", Tr::tr("Bottom Centre"), at(QPointF(0.5, 1)));
    add("centre", Tr::tr("Centre"), at(QPointF(0.5, 0.5)));
    add("topLeft", Tr::tr("Top Left"), at(QPointF(0, 0)));
    add("bottomLeft", Tr::tr("Bottom Left"), at(QPointF(0, 1)));
    m_origins->addSeparator();
    add("feet", Tr::tr("Feet of the Art"), aligned(OriginAlignment::Feet));
    add("artCentre", Tr::tr("Centre of the Art"), aligned(OriginAlignment::Centre));
    m_origins->addSeparator();
    add("none", Tr::tr("None"), at(std::nullopt));
}

/// On the selected regions, or with none selected on all of the clip's.
void PlaybackPanel::changeOrigins(
    const std::function<void(Snapshot &, const QList<RegionId> &)> &change)
{
    m_document.edit(Tr::tr("Set Origin"), [&](Snapshot &s) {
        QList<RegionId> ids = s.selection.regions;
        if (ids.isEmpty() && s.clip()) {
            for (const Frame &frame : s.clip()->frames) {
                if (frame.region)
                    ids.append(frame.region);
            }
        }
        change(s, ids);
    });
}

} // namespace peg
