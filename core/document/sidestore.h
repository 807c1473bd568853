#pragma once

#include "core/imaging/sheet.h"

#include <QJsonObject>

namespace peg {

/// What the editor remembers about one atlas that is not the game's business. Losing it loses no
/// work, so nothing here throws.
class SideStore
{
public:
    /// Remembers nothing on disk until it is given a file.
    explicit SideStore(QString dataFolder);

    /// Switches to the store of the file at `path`, which may be empty.
    void load(const QString &path);
    /// Keeps the present values, under another file.
    void moveTo(const QString &path);
    void flush();

    QJsonValue value(const QString &key) const { return m_values.value(key); }
    void setValue(const QString &key, const QJsonValue &value) { m_values.insert(key, value); }

    /// Notes that the atlas file, as it is now, fits this sheet.
    void rememberSheet(const Sheet &sheet);
    /// The sheet as last seen, if it has changed since and the atlas file has not. Otherwise null.
    Sheet supersededSheet(const Sheet &sheet) const;

private:
    QString m_dataFolder;
    QString m_path;
    QString m_folder;
    QJsonObject m_values;
};

} // namespace peg
