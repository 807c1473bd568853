#pragma once

#include "core/base/diagnostic.h"

#include <QJsonObject>
#include <QSet>
#include <QSize>

#include <optional>

namespace peg {

/// Named options, as a command's flags or a project file's keys state them. One reader serves both.
class Flags
{
public:
    Flags() = default;
    virtual ~Flags() = default;
    Q_DISABLE_COPY_MOVE(Flags)

    virtual bool has(const QString &name) const = 0;
    /// For an option that takes no value.
    virtual bool isOn(const QString &name) const { return has(name); }
    /// The values of an option that may be repeated.
    virtual QStringList texts(const QString &name) const = 0;
    /// Throws `complaint` about an option, whose name goes in place of %1.
    [[noreturn]] virtual void refuse(const QString &name, const QString &complaint) const = 0;

    /// These refuse an option that is missing, with no fallback, or out of range.
    QString text(const QString &name) const;
    int integer(const QString &name, int least, int most, std::optional<int> fallback = {}) const;
    QSize size(const QString &name) const;
    /// As many as `example` has, between commas.
    QList<int> numbers(const QString &name, const QString &example) const;
    /// The index of its word, or 0 when it is not given.
    int choice(const QString &name, const QStringList &words) const;
    [[noreturn]] void refuseAllBut(const QString &name, const QString &allowed) const;
    bool hasAny(const QStringList &names) const;
};

class JsonFlags : public Flags
{
public:
    /// `lineOf` says where a key is in its file.
    explicit JsonFlags(QJsonObject json, std::function<int(const QString &)> lineOf = {})
        : m_json(std::move(json)), m_lineOf(std::move(lineOf))
    {}

    bool has(const QString &name) const override;
    bool isOn(const QString &name) const override;
    QStringList texts(const QString &name) const override;
    [[noreturn]] void refuse(const QString &name, const QString &complaint) const override;

    /// A warning for each key that nobody asked for, and that is nearly one that somebody did.
    Diagnostics misspellings() const;

private:
    QJsonObject m_json;
    std::function<int(const QString &)> m_lineOf;
    mutable QSet<QString> m_asked;
};

} // namespace peg
