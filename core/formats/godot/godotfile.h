#pragma once

#include "core/formats/reading/value.h"

#include <QHash>
#include <QRect>

namespace peg {

/// A `[tag key=value]` line and the `key = value` lines below it.
struct GodotSection {
    using Fields = QList<std::pair<QStringView, Value>>;

    QStringView tag;
    Fields fields;
    Fields listed; ///< Those of which there may be any number, such as `tracks/0/path`.

    Value operator[](QStringView key) const;
    QString text(QStringView key) const { return (*this)[key] ? (*this)[key].text() : QString(); }
};

/// A text resource or scene, split into its sections.
class GodotFile
{
public:
    GodotFile(QString file, const QByteArray &bytes, Progress &progress);

    const GodotSection &resolve(const Value &reference) const;
    QString typeOf(const GodotSection &section) const;
    /// The file that an `ext_resource` names. `res://` is the nearest folder above that has it.
    QString locate(const GodotSection &external) const;

    QString path;
    std::deque<GodotSection> sections;

private:
    void readField(GodotSection &section, QStringView key);

    ValueParser m_parser;
    QString m_type;
    QHash<QString, const GodotSection *> m_resources;
};

/// A `Rect2`. Godot drops the fractions of a size.
QRect godotRect(const Value &value);

} // namespace peg
