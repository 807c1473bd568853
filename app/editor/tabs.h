#pragma once

#include "app/editor/tab.h"

class QStackedWidget;

namespace peg {

class TabStrip;

/// The window's tabs, of which the current one fills its menus, tool bar and title.
///
/// There always is one. With nothing open it is blank and the welcome view hides it, so that the
/// menus are whole, and Qt need not make the window anew for its first OpenGL view.
class Tabs : public QWidget
{
    Q_OBJECT

public:
    Tabs(QMainWindow &window, const Environment &environment);
    ~Tabs() override;
    Q_DISABLE_COPY_MOVE(Tabs)

    /// Makes the blank tab, once the window has the actions that its menus list.
    void start(QWidget *welcome);

    const Host &host() const { return m_host; }
    const QList<Tab *> &all() const { return m_tabs; }
    Tab &current() const { return *m_current; }
    /// The one that a file is open in, if any.
    Tab *holding(const QString &path) const;

    /// Makes a blank tab the current one, to be given an atlas. It goes last, or before `next`.
    Tab &add(Tab *next = nullptr);
    void setCurrent(Tab &tab);
    /// Asks about unsaved edits first.
    void closeTab(Tab &tab);
    /// Asks nothing.
    void remove(Tab &tab);
    /// Asks about each tab's unsaved edits. False if the user wants to go on, with every tab.
    bool quit();

signals:
    /// Their files or their order changed, or another is the current one.
    void changed();
    void saved(const QString &path);
    void openWanted(const QString &path);

private:
    void makeActions();
    QMap<QString, Asset> otherAssets() const;
    Tab *insert(qsizetype index);
    bool mayClose(Tab &tab);
    void step(int steps);
    void present();
    void showNames();

    Host m_host;
    TabStrip *m_strip;
    QStackedWidget *m_pages;
    QWidget *m_welcome = nullptr;
    QList<Tab *> m_tabs;
    Tab *m_current = nullptr;
    QAction *m_close = nullptr;
    QAction *m_next = nullptr;
    QAction *m_previous = nullptr;
};

} // namespace peg
