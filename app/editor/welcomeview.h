#pragma once

#include "app/editor/editor.h"

class QListWidget;

namespace peg {

/// What the window shows while no file is open.
class WelcomeView : public QWidget
{
public:
    WelcomeView(const Host &host, std::function<void(const QString &)> open);

protected:
    void showEvent(QShowEvent *) override;

private:
    const QSettings &m_settings;
    std::function<void(const QString &)> m_open;
    QLabel *m_recentTitle;
    QListWidget *m_recent;
};

} // namespace peg
