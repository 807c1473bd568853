#pragma once

#include "app/editor/workspace.h"

#include <QPointer>

namespace peg {

/// One atlas in the window, with a session, panels, actions, menus and messages of its own.
class Tab : public QWidget
{
public:
    explicit Tab(const Host &host);
    ~Tab() override;
    Q_DISABLE_COPY_MOVE(Tab)

    Editor editor;
    Workspace *const workspace;

    /// A tab is given an atlas once, by one of these.
    void open(const Imported &file, const QString &path);
    /// A new atlas, which is named after some art that is about to be added.
    void openEmpty(const QString &art);
    bool restore(const Abandoned &work);
    /// What opens this tab again. A new atlas and the example have none until they are saved.
    QString path() const;
    bool holds(const QString &file) const;
    /// Whether it is a new atlas that nothing has been done to, and may make way for a file.
    bool isUnused() const;

    const QList<QMenu *> &menus() const { return m_menus; }
    QToolBar *toolBar() const { return m_toolBar; }
    /// Called once it has become the current tab, and before it stops being that.
    void enter();
    void leave();

private:
    void keepViewState();
    void offerNextStep();
    void offerPages(int count);

    QString m_opened;
    QList<QMenu *> m_menus;
    QToolBar *m_toolBar = nullptr;
    QPointer<QWidget> m_keyboard;
};

} // namespace peg
