#pragma once

#include "widgets/playback/transport.h"

#include <QWidget>

namespace peg {

/// Every side of the current action, at the playhead's time.
class SidesView : public QWidget
{
    Q_OBJECT

public:
    SidesView(Document &document, Transport &transport);

signals:
    void picked(peg::Heading heading);

protected:
    void paintEvent(QPaintEvent *) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    Document &m_document;
    Transport &m_transport;
    QList<std::pair<Heading, QRect>> m_cells; ///< As last painted.
};

} // namespace peg
