#include "widgets/playback/playbackpanel.h"

#include "core/base/tr.h"
#include "core/playback/placement.h"
#include "widgets/common/icons.h"
#include "widgets/playback/compass.h"
#include "widgets/playback/sidesview.h"

#include <QAbstractItemView>
#include <QActionGroup>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QStackedWidget>

namespace peg {

PlaybackPanel::PlaybackPanel(Document &document, Transport &transport)
    : Panel(Tr::tr("Playback")), m_document(document), m_transport(transport),
      m_view(new PlaybackView(document, transport)),
      m_background(new BackgroundMenu("background", this)),
      m_origins(new QMenu(Tr::tr("Origin"), this)),
      m_kind(makeCombo(Tr::tr("Kind of the next shape"), {bodyKind, hurtKind, hitKind}))
{
    m_origins->setIcon(icon("anchor"));
    tools()->setLayout(makeRow(makeViewTools(), 2));
    column()->addWidget(makeViews(), 1);
    m_bar = makeRow(makeDrawingTools(), 1);
    m_bar->setContentsMargins(6, 4, 6, 4);
    column()->addLayout(m_bar);
    setFocusProxy(m_view);
}

QWidget *PlaybackPanel::makeViews()
{
    auto *sides = new SidesView(m_document, m_transport);
    auto *views = new QStackedWidget;
    views->addWidget(m_view);
    views->addWidget(sides);
    auto *compass = new Compass(m_document, views);
    compass->move(4, 4);
    const auto show = [=, this] {
        const bool isAction = m_document.clip() && !m_document.clip()->action.isEmpty();
        views->setCurrentIndex(isAction && m_allSides->isChecked());
        compass->setShowsAll(m_allSides->isChecked());
        compass->raise();
        setFocusProxy(views->currentWidget());
    };
    m_allSides = makeToggle(this, {"sides.all", Tr::tr("Show All Sides"), Qt::Key_Backslash},
                            [show](bool) { show(); });
    const QList<QAction *> forActions{
        m_allSides,
        makeAction(this, {"sides.next", Tr::tr("Turn Clockwise"), Qt::Key_BracketRight, "compass"},
                   [compass] { compass->turnBy(1); }),
        makeAction(this, {"sides.previous", Tr::tr("Turn Anticlockwise"), Qt::Key_BracketLeft},
                   [compass] { compass->turnBy(-1); })};
    connect(&m_document, &Document::changed, this, [=] {
        for (QAction *action : forActions)
            action->setEnabled(!compass->isHidden());
        show();
    });
    connect(compass, &Compass::middleClicked, m_allSides, &QAction::toggle);
    connect(compass, &Compass::turned, m_flip, &QAction::setChecked);
    connect(m_flip, &QAction::toggled, compass, &Compass::setMirrored);
    connect(sides, &SidesView::picked, this, [=, this](Heading heading) {
        compass->turnTo(heading);
        m_allSides->setChecked(false);
    });
    return views;
}

void PlaybackPanel::addTool(QAction *action)
{
    m_bar->insertWidget(m_bar->indexOf(m_kind), makeButton(action));
}

QList<QWidget *> PlaybackPanel::makeViewTools()
{
    m_onion = makeToggle(this, {"playback.onion", Tr::tr("Onion Skin"), Qt::Key_O, "layers"},
                         [this](bool on) {
                             m_view->look.onionSkin = on;
                             m_view->redraw();
                         });
    m_flip = makeToggle(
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
            makeButton(m_onion),
            makeButton(m_flip),
            makeMenuButton(m_background)};
}

QList<QWidget *> PlaybackPanel::makeDrawingTools()
{
    ShapeEditor::Options &options = m_view->editor().options;
    auto *group = new QActionGroup(this);
    group->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    QList<QWidget *> row;
    const auto addShapeTool = [&](const ActionSpec &spec, Shape::Type type) {
        row << makeButton(group->addAction(makeToggle(this, spec, [this, type, &options](bool on) {
            m_document.cancelDrag();
            m_view->editor().dropOutline();
            m_view->redraw();
            if (!on) {
                if (options.drawing == type)
                    options.drawing.reset();
            } else {
                options.drawing = type;
                beginTool();
            }
            swapKinds(options.drawing == Shape::Point);
        })));
    };
    addShapeTool({"shape.box", Tr::tr("Draw Box"), Qt::Key_B, "square"}, Shape::Box);
    addShapeTool({"shape.circle", Tr::tr("Draw Circle"), Qt::Key_C, "circle"}, Shape::Circle);
    addShapeTool({"shape.polygon", Tr::tr("Draw Polygon"), Qt::Key_G, "pentagon"}, Shape::Polygon);
    addShapeTool({"shape.point", Tr::tr("Place Point"), Qt::Key_P, "crosshair"}, Shape::Point);
    group->addAction(makeToggle(this, {"origin.moveArt", Tr::tr("Move the Art"), Qt::Key_M},
                                [this, &options, hadOnion = false](bool on) mutable {
                                    m_document.cancelDrag();
                                    options.movesArt = on;
                                    if (on) {
                                        hadOnion = m_onion->isChecked();
                                        beginTool();
                                    }
                                    m_onion->setChecked(on || hadOnion);
                                }));
    connect(m_view, &PlaybackView::toolEnded, group, [group] {
        if (QAction *tool = group->checkedAction())
            tool->setChecked(false);
    });
    makeAction(this, {"shape.next", Tr::tr("Select Next Shape"), Qt::Key_N}, [this] {
        m_view->editor().selectNext();
        m_view->setFocus();
    });

    QComboBox *owner =
        makeCombo(Tr::tr("Where the next shape goes"), {Tr::tr("On frame"), Tr::tr("On region"),
                                                        Tr::tr("On clip"), Tr::tr("On character")});
    owner->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    owner->setMinimumContentsLength(5);
    owner->view()->setMinimumWidth(owner->view()->sizeHintForColumn(0) + 8);
    connect(owner, &QComboBox::currentIndexChanged, this,
            [&options](int index) { options.level = Level(index); });
    return row << makeKindChoice() << owner << nullptr << makeMenuButton(m_origins);
}

QComboBox *PlaybackPanel::makeKindChoice()
{
    ShapeEditor::Options &options = m_view->editor().options;
    for (int i = 0; i < m_kind->count(); ++i) {
        const QString kind = m_kind->itemText(i);
        makeAction(this, {"shape.kind." + kind, Tr::tr("Draw “%1” Next").arg(kind), Qt::Key_1 + i},
                   [this, kind] { m_kind->setCurrentText(kind); });
    }
    m_kind->setEditable(true);
    m_kind->setCompleter(nullptr);
    m_kind->setValidator(new QRegularExpressionValidator(QRegularExpression("\\S*"), this));
    m_kind->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_kind->setMinimumContentsLength(3);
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
    return m_kind;
}

void PlaybackPanel::beginTool()
{
    m_stock->setChecked(false);
    m_allSides->setChecked(false);
    m_shapes->setChecked(true);
    m_transport.pauseOnSelection();
    m_view->setFocus();
}

/// A point marks a hand or a muzzle, and must not become a `hit` because the last box was one.
void PlaybackPanel::swapKinds(bool forPoints)
{
    const QString shown = m_view->editor().options.kind;
    const bool collides = shown == bodyKind || shown == hurtKind || shown == hitKind;
    if (forPoints == m_kindIsForPoints || (forPoints && !collides))
        return;
    m_kindIsForPoints = forPoints;
    m_kind->setCurrentText(std::exchange(m_otherKind, shown));
}

} // namespace peg
