#pragma once

#include "app/editor/importer.h"
#include "app/editor/workspace.h"

namespace peg {

/// The editor's window: the welcome view, or the workspace of one document.
class MainWindow : public QMainWindow
{
public:
    explicit MainWindow(const Environment &environment);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    Editor &editor() { return m_editor; }
    Files &files() { return m_files; }
    WindowImporter &importer() { return m_importer; }
    Workspace &workspace() const { return *m_workspace; }

protected:
    bool event(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void makeCentre();
    void keepViewState();
    void showTitle();
    void showAbout();

    Editor m_editor;
    Files m_files{m_editor};
    WindowImporter m_importer{m_editor, m_files};
    Workspace *m_workspace;
};

} // namespace peg
