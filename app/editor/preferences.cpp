#include "app/editor/preferences.h"

#include "core/base/tr.h"
#include "widgets/common/theme.h"
#include "widgets/dialogs/shortcutsdialog.h"

#include <QActionGroup>
#include <QApplication>
#include <QLibraryInfo>
#include <QMenuBar>
#include <QTranslator>

namespace peg {

namespace {

void applyTheme(const QSettings &settings)
{
    (settings.value("theme") == "light" ? Theme::light() : Theme::dark()).apply();
}

/// The first of the user's languages that there is a translation for; empty for English.
QString translationFor(const QLocale &locale)
{
    for (const QString &name : locale.uiLanguages()) {
        const QLocale wanted(name);
        if (wanted.language() == QLocale::Chinese)
            return wanted.script() == QLocale::TraditionalHanScript ? "zh_TW" : "zh_CN";
        if (wanted.language() == QLocale::Japanese)
            return "ja";
        if (wanted.language() == QLocale::English)
            break;
    }
    return {};
}

/// A radio group that keeps its choice under `key`. The first is the default.
void addChoices(const Host &host, const QString &key,
                const QList<std::pair<QString, QString>> &choices,
                const std::function<void()> &chosen)
{
    QSettings &settings = host.settings;
    auto *group = new QActionGroup(&host.window);
    for (const auto &[value, text] : choices) {
        const auto choose = [&settings, key, value = value, chosen] {
            settings.setValue(key, value);
            chosen();
        };
        QAction *action =
            group->addAction(makeAction(&host.window, {key + u'.' + value, text}, choose));
        action->setCheckable(true);
        action->setChecked(settings.value(key, choices.first().first) == value);
    }
}

QList<QAction *> namedActions(const QObject &owner)
{
    QList<QAction *> actions = owner.findChildren<QAction *>();
    actions.removeIf([](const QAction *action) { return !action->objectName().contains(u'.'); });
    return actions;
}

} // namespace

void applyPreferences(const QSettings &settings)
{
    const QString chosen = settings.value("language", "system").toString();
    const QString language =
        translationFor(chosen == u"system" ? QLocale::system() : QLocale(chosen));
    if (!language.isEmpty()) {
        // Qt picks the regional shapes of Han characters by the default locale.
        QLocale::setDefault(QLocale(language));
        for (const QString &file :
             {QString(":/i18n/spritepeg_"),
              QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_"}) {
            auto *translator = new QTranslator(qApp);
            if (translator->load(file + language))
                QApplication::installTranslator(translator);
        }
    }
    applyTheme(settings);
}

void addPreferenceActions(const Host &host)
{
    addChoices(host, "theme", {{"dark", Tr::tr("Dark")}, {"light", Tr::tr("Light")}},
               [&settings = host.settings] { applyTheme(settings); });
    addChoices(host, "language",
               {{"system", Tr::tr("Same as the System")},
                {"en", "English"},
                {"zh_CN", "简体中文"},
                {"zh_TW", "繁體中文"},
                {"ja", "日本語"}},
               [messages = host.windowMessages] {
                   messages->post({"language", Severity::Hint,
                                   Tr::tr("The language changes when Spritepeg next starts.")});
               });
}

void editShortcuts(const Editor &editor)
{
    if (ShortcutsDialog(&editor.window, editor.window.menuBar()->actions()).exec() !=
        QDialog::Accepted)
        return;
    editor.settings.remove("shortcuts");
    for (const QAction *action : namedActions(editor.window)) {
        const bool wasListed = action == editor.action(action->objectName());
        if (wasListed && action->shortcut() != defaultShortcut(*action))
            editor.settings.setValue("shortcuts/" + action->objectName(),
                                     action->shortcut().toString());
    }
    loadShortcuts(editor.settings, editor.window);
}

void loadShortcuts(const QSettings &settings, const QObject &owner)
{
    QList<QKeySequence> taken;
    for (const QString &key : settings.allKeys()) {
        if (key.startsWith(u"shortcuts/"))
            taken.append(QKeySequence(settings.value(key).toString()));
    }
    for (QAction *action : namedActions(owner)) {
        const QVariant chosen = settings.value("shortcuts/" + action->objectName());
        if (chosen.isValid()) {
            assignShortcut(*action, QKeySequence(chosen.toString()));
            continue;
        }
        assignShortcut(*action, defaultShortcut(*action));
        // A key that two actions share does nothing, so a default gives way to the user's choice.
        QList<QKeySequence> keys = action->shortcuts();
        if (keys.removeIf([&](const QKeySequence &each) { return taken.contains(each); }))
            action->setShortcuts(keys);
    }
}

} // namespace peg
