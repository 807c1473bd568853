#include "app/editor/tabs.h"

#include "app/editor/tabstrip.h"
#include "core/base/tr.h"

#include <QFileInfo>
#include <QMenuBar>
#include <QStackedWidget>
#include <QToolBar>

namespace peg {

Tabs::Tabs(QMainWindow &window, const Environment &environment)
    : m_host{environment,
             window,
             new MessageBar,
             [this](const QString &path) { return holding(path) && !m_current->holds(path); },
             [this](const QString &path) { emit openWanted(path); },
             [this] { return otherAssets(); }},
      m_strip(new TabStrip), m_pages(new QStackedWidget)
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_host.windowMessages);
    column->addWidget(m_strip);
    column->addWidget(m_pages, 1);
    makeActions();
    connect(m_strip, &QTabBar::currentChanged, this,
            [this](int index) { setCurrent(*m_tabs[index]); });
    connect(m_strip, &QTabBar::tabCloseRequested, this, [this](int index) {
        if (Tab *tab = m_tabs.value(index))
            closeTab(*tab);
    });
    connect(m_strip, &QTabBar::tabMoved, this, [this](int from, int to) {
        m_tabs.move(from, to);
        emit changed();
    });
}

Tabs::~Tabs()
{
    // A tab may signal as it goes, when the others have gone.
    for (const Tab *tab : std::as_const(m_tabs))
        tab->editor.document.disconnect(this);
    delete m_pages;
}

QMap<QString, Asset> Tabs::otherAssets() const
{
    QMap<QString, Asset> assets;
    for (const Tab *tab : m_tabs) {
        const Document &document = tab->editor.document;
        if (tab != m_current && !document.atlas().clips.isEmpty())
            assets.insert(tab->path().isEmpty() ? tab->editor.session.name() : tab->path(),
                          document.current());
    }
    return assets;
}

void Tabs::makeActions()
{
    QObject *window = &m_host.window;
    m_close = makeAction(window, {"file.close", Tr::tr("Close"), Qt::CTRL | Qt::Key_W},
                         [this] { closeTab(*m_current); });
    m_close->setAutoRepeat(false);
    m_next = makeAction(window, {"tab.next", Tr::tr("Next Tab"), Qt::CTRL | Qt::Key_Tab},
                        [this] { step(1); });
    m_next->setProperty("alternateShortcut", QKeySequence(Qt::CTRL | Qt::Key_PageDown));
    m_previous = makeAction(
        window, {"tab.previous", Tr::tr("Previous Tab"), Qt::CTRL | Qt::SHIFT | Qt::Key_Tab},
        [this] { step(-1); });
    m_previous->setProperty("alternateShortcut", QKeySequence(Qt::CTRL | Qt::Key_PageUp));
}

void Tabs::start(QWidget *welcome)
{
    m_welcome = welcome;
    m_pages->addWidget(welcome);
    setCurrent(*insert(0));
}

Tab *Tabs::holding(const QString &path) const
{
    const auto found =
        std::ranges::find_if(m_tabs, [&](const Tab *tab) { return tab->holds(path); });
    return found == m_tabs.end() ? nullptr : *found;
}

Tab *Tabs::insert(qsizetype index)
{
    auto *tab = new Tab(m_host);
    m_tabs.insert(index, tab);
    m_pages->addWidget(tab);
    m_host.window.addToolBar(tab->toolBar());
    tab->toolBar()->hide();
    const Document &document = tab->editor.document;
    connect(&document, &Document::changed, this, [this](const Changes &changes) {
        if (changes.opened)
            present();
        else if (changes.content())
            showNames();
    });
    connect(&document, &Document::fileChanged, this, [this] {
        showNames();
        emit changed();
    });
    connect(&tab->editor.session, &Session::saved, this,
            [this, &document] { emit saved(document.path()); });
    return tab;
}

Tab &Tabs::add(Tab *next)
{
    if (m_current->editor.document.isOpen())
        setCurrent(*insert(next ? m_tabs.indexOf(next) : m_tabs.size()));
    return *m_current;
}

void Tabs::setCurrent(Tab &tab)
{
    if (&tab == m_current)
        return;
    if (m_current) {
        m_current->leave();
        m_current->toolBar()->hide();
    }
    m_current = &tab;
    QMenuBar *bar = m_host.window.menuBar();
    bar->clear();
    for (QMenu *menu : tab.menus())
        bar->addMenu(menu);
    present();
    emit changed();
}

void Tabs::step(int steps)
{
    setCurrent(*m_tabs[(m_tabs.indexOf(m_current) + steps + m_tabs.size()) % m_tabs.size()]);
}

void Tabs::present()
{
    const bool welcomes = m_tabs.size() == 1 && !m_current->editor.document.isOpen();
    // The bars come first, so that the panels are laid out at the size that they will keep.
    m_current->toolBar()->setVisible(!welcomes);
    showNames();
    m_host.window.layout()->activate();
    layout()->activate();
    m_current->resize(m_pages->size());
    m_pages->setCurrentWidget(welcomes ? m_welcome : m_current);
    m_current->enter();
    if (welcomes)
        m_welcome->setFocus();
}

void Tabs::showNames()
{
    QList<TabStrip::Entry> entries;
    for (const Tab *tab : std::as_const(m_tabs)) {
        const Session &session = tab->editor.session;
        entries.append({session.name(), session.document.origin(), session.document.isModified()});
    }
    const int index = int(m_tabs.indexOf(m_current));
    m_strip->display(entries, index);

    const Document &document = m_current->editor.document;
    // Qt takes [*] for the place of its mark, and a doubled one for text.
    m_host.window.setWindowTitle(
        document.isOpen() ? entries[index].name.replace("[*]", "[*][*]") + "[*]" : "Spritepeg");
    m_host.window.setWindowModified(entries[index].unsaved);
    m_host.window.setWindowFilePath(document.path());
    m_close->setEnabled(document.isOpen());
    m_next->setEnabled(m_tabs.size() > 1);
    m_previous->setEnabled(m_tabs.size() > 1);
}

bool Tabs::mayClose(Tab &tab)
{
    const Document &document = tab.editor.document;
    if (!document.isOpen())
        return true;
    // The question is asked with its atlas in view.
    const bool fileIsGone = !document.path().isEmpty() && !QFileInfo::exists(document.path());
    if (document.isModified() || fileIsGone)
        setCurrent(tab);
    return tab.editor.session.mayClose();
}

void Tabs::closeTab(Tab &tab)
{
    Tab *before = m_current;
    if (!mayClose(tab))
        return;
    tab.editor.session.storeState();
    setCurrent(*before);
    remove(tab);
}

void Tabs::remove(Tab &tab)
{
    const qsizetype index = m_tabs.indexOf(&tab);
    tab.editor.document.disconnect(this);
    m_tabs.removeAt(index);
    if (m_tabs.isEmpty())
        insert(0);
    if (&tab == m_current) {
        setCurrent(*m_tabs.value(index, m_tabs.last()));
    } else {
        showNames();
        emit changed();
    }
    tab.deleteLater();
}

bool Tabs::quit()
{
    Tab *before = m_current;
    // The current one first, since leaving it turns what is being typed into an edit.
    if (!mayClose(*before))
        return false;
    for (Tab *tab : QList(m_tabs)) {
        if (tab != before && !mayClose(*tab))
            return false;
    }
    setCurrent(*before);
    for (Tab *tab : std::as_const(m_tabs)) {
        if (tab->editor.document.isOpen())
            tab->editor.session.storeState();
    }
    before->leave();
    emit changed();
    return true;
}

} // namespace peg
