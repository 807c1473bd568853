#pragma once

#include "app/editor/files.h"

namespace peg {

/// The editor's window: the welcome view, or a tab for each open atlas.
class MainWindow : public QMainWindow
{
public:
    explicit MainWindow(const Environment &environment);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    Files &files() { return m_files; }
    Tabs &tabs() const { return *m_tabs; }
    /// Those of the current tab.
    Editor &editor() const { return m_tabs->current().editor; }
    Workspace &workspace() const { return *m_tabs->current().workspace; }

protected:
    bool event(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void showAbout();

    Tabs *m_tabs;
    Files m_files;
};

} // namespace peg
