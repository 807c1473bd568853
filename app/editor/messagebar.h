#pragma once

#include "core/document/attendant.h"

#include <QWidget>

namespace peg {

/// Strips across the top of the window that tell or offer something without stopping the work.
class MessageBar : public QWidget
{
public:
    MessageBar();

    void post(const Notice &notice);
    void dismiss(const QString &topic);

private:
    QHash<QString, QWidget *> m_strips;
};

} // namespace peg
