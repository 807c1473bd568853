#pragma once

#include "core/base/diagnostic.h"

#include <QWidget>

namespace peg {

/// Strips across the top of the window that tell or offer something without stopping the work.
class MessageBar : public QWidget
{
public:
    struct Choice {
        QString text;
        std::function<void()> run;
    };

    MessageBar();

    /// Takes the place of an earlier message on the same topic. Any choice closes it.
    void post(const QString &topic, Severity severity, const QString &text,
              const QList<Choice> &choices = {});
    void dismiss(const QString &topic);
    /// Dismisses all but the messages on one topic.
    void clear(const QString &keptTopic);

private:
    QHash<QString, QWidget *> m_strips;
};

} // namespace peg
