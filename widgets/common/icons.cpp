#include "widgets/common/icons.h"

#include "core/base/files.h"
#include "widgets/common/theme.h"

#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QRawFont>

namespace peg {

namespace {

/// Outlines in a unit square. As paths they need no hinting, and stay sharp at any scale.
QHash<QString, QPainterPath> loadOutlines()
{
    constexpr double size = 100;
    const QRawFont font(readFile(":/icons/lucide.ttf"), size, QFont::PreferNoHinting);
    QHash<QString, QPainterPath> outlines;
    for (const QByteArray &line : readFile(":/icons/names.txt").trimmed().split('\n')) {
        const QList<QByteArray> words = line.trimmed().split(' ');
        const quint32 glyph =
            font.glyphIndexesForString(QChar(words.last().toUShort(nullptr, 16)))[0];
        outlines.insert(QString::fromUtf8(words.first()),
                        QTransform(1 / size, 0, 0, 1 / size, 0, 1).map(font.pathForGlyph(glyph)));
    }
    return outlines;
}

class OutlineEngine : public QIconEngine
{
public:
    OutlineEngine(QString name, const QColor &color) : m_name(std::move(name)), m_color(color) {}

    QIconEngine *clone() const override { return new OutlineEngine(m_name, m_color); }
    void paint(QPainter *painter, const QRect &area, QIcon::Mode mode, QIcon::State state) override
    {
        const Theme &theme = Theme::current();
        QColor color = state == QIcon::On ? theme.accent : theme.text;
        if (m_color.isValid())
            color = m_color;
        drawIcon(*painter, m_name, area,
                 mode == QIcon::Disabled ? withAlpha(theme.dimText, 110) : color);
    }
    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    QString m_name;
    QColor m_color;
};

} // namespace

QIcon icon(const QString &name, const QColor &color)
{
    return QIcon(new OutlineEngine(name, color));
}

void drawIcon(QPainter &painter, const QString &name, const QRect &area, const QColor &color)
{
    static const QHash<QString, QPainterPath> outlines = loadOutlines();
    Q_ASSERT(outlines.contains(name));
    const int side = std::min(area.width(), area.height());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(area).center() - QPointF(side, side) / 2);
    painter.scale(side, side);
    painter.fillPath(outlines.value(name), color);
    painter.restore();
}

} // namespace peg
