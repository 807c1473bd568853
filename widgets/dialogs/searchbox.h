#pragma once

#include <QIcon>
#include <QPointer>
#include <QWidget>

#include <functional>

class QLineEdit;
class QListWidget;

namespace peg {

struct SearchEntry {
    QString name;
    QString place; ///< Such as its menu.
    QString keys;
    QIcon icon;
    bool enabled = true;
    std::function<void()> run;
};

/// Finds an entry by name, and runs it once the keyboard is back where it was. It lies over its
/// window, since input methods do not reach a pop-up everywhere, and deletes itself when done.
class SearchBox : public QWidget
{
public:
    SearchBox(QWidget &window, const QList<SearchEntry> &entries);

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *) override;

private:
    struct Candidate {
        SearchEntry entry;
        QString name; ///< These two are folded.
        QString place;
    };

    void search();
    void arrange();
    bool takeKey(const QKeyEvent &key);
    void choose(int row);
    void finish();

    QList<Candidate> m_candidates;
    QList<SearchEntry> m_found;
    QWidget *m_card;
    QLineEdit *m_field;
    QListWidget *m_list;
    /// What had the keyboard, and its parents, in case it is an editor that closes on losing it.
    QList<QPointer<QWidget>> m_keyboard;
};

} // namespace peg
