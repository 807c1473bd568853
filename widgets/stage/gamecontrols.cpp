#include "widgets/stage/gamecontrols.h"

#include "core/base/tr.h"
#include "widgets/common/controls.h"
#include "widgets/common/icons.h"
#include "widgets/common/theme.h"
#include "widgets/stage/scenery.h"

#include <QMouseEvent>
#include <QPainterPath>

namespace peg {

namespace {

constexpr int padCell = 26;

} // namespace

QString keyName(int key)
{
    return QKeySequence(key).toString(QKeySequence::NativeText);
}

DirectionPad::DirectionPad(StageModel &model, QWidget *parent) : QWidget(parent), m_model(model)
{
    setAccessibleName(Tr::tr("Direction pad"));
    setToolTip(Tr::tr("Hold to move, or use the arrow keys or WASD."));
    setFixedSize(3 * padCell, 3 * padCell);
    setCursor(Qt::PointingHandCursor);
}

void DirectionPad::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath cross;
    cross.setFillRule(Qt::WindingFill);
    cross.addRoundedRect(padCell, 0, padCell, height(), 5, 5);
    cross.addRoundedRect(0, padCell, width(), padCell, 5, 5);
    painter.fillPath(cross, plateColor);
    const std::pair<const char *, QPoint> arms[] = {{"arrow-left", {-1, 0}},
                                                    {"arrow-right", {1, 0}},
                                                    {"arrow-up", {0, -1}},
                                                    {"arrow-down", {0, 1}}};
    for (const auto &[name, way] : arms) {
        const QRect cell((way + QPoint(1, 1)) * padCell, QSize(padCell, padCell));
        if (QPointF::dotProduct(m_model.input().direction, way) > 0) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(Theme::current().accent);
            painter.drawRoundedRect(cell, 5, 5);
        }
        drawIcon(painter, name, cell.adjusted(5, 5, -5, -5), Qt::white);
    }
}

void DirectionPad::mousePressEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
}

void DirectionPad::mouseMoveEvent(QMouseEvent *event)
{
    const auto axis = [](double at) { return at < padCell ? -1 : at >= 2 * padCell ? 1 : 0; };
    steer(QPoint(axis(event->position().x()), axis(event->position().y())));
}

void DirectionPad::steer(QPointF direction)
{
    m_model.setDirection(direction);
    update();
}

GameKey::GameKey(StageModel &model, int key, const QString &what, QWidget *parent)
    : QAbstractButton(parent), m_keyName(keyName(key))
{
    setText(fontMetrics().elidedText(what, Qt::ElideRight, 110));
    setShortcut({}); // An ampersand in a clip's name is not a mnemonic.
    setAccessibleName(what);
    setToolTip(plainTip(what + " (" + m_keyName + u')'));
    setFocusPolicy(Qt::NoFocus);
    setCursor(Qt::PointingHandCursor);
    setFixedSize(fontMetrics().horizontalAdvance(m_keyName + text()) + 26,
                 fontMetrics().height() + 6);
    connect(this, &GameKey::pressed, &model, [&model, key] { model.setKeyDown(key, true); });
    connect(this, &GameKey::released, &model, [&model, key] { model.setKeyDown(key, false); });
}

void GameKey::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isDown() ? Theme::current().accent : plateColor);
    painter.drawRoundedRect(rect(), 5, 5);
    const QRect cap(3, 3, fontMetrics().horizontalAdvance(m_keyName) + 10, height() - 6);
    painter.setBrush(Theme::dark().text);
    painter.drawRoundedRect(cap, 3, 3);
    painter.setPen(Theme::dark().well);
    painter.drawText(cap, Qt::AlignCenter, m_keyName);
    painter.setPen(Qt::white);
    painter.drawText(rect().adjusted(cap.right(), 0, -2, 0), Qt::AlignCenter, text());
}

} // namespace peg
