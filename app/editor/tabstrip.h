#pragma once

#include <QTabBar>

namespace peg {

/// The row of tabs. It shows only while there are several.
class TabStrip : public QTabBar
{
public:
    struct Entry {
        QString name;
        QString path; ///< Empty for an atlas that has no file.
        bool unsaved = false;
    };

    TabStrip();

    /// Makes the row match, without a signal.
    void display(const QList<Entry> &entries, int current);

protected:
    QSize tabSizeHint(int index) const override;
    QSize minimumTabSizeHint(int index) const override;
    void paintEvent(QPaintEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    void appendTab();
};

} // namespace peg
