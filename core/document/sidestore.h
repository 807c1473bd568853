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

    /// Switches to the store of the file at `path`, which may be empty. A file that has none takes
    /// over that of its namesake in a folder that has since been moved or renamed.
    void load(const QString &path);
    /// Keeps the present values, under another file.
    void moveTo(const QString &path);
    void flush();

    QJsonValue value(const QString &key) const { return m_values.value(key); }
    void setValue(const QString &key, const QJsonValue &value) { m_values.insert(key, value); }

    /// Keeps a copy of an atlas file and of sheets that it fits.
    void rememberFit(const Asset &fitted);
    /// That copy. `now` stands in for whichever of them has not changed.
    std::optional<Asset> lastFit(const Asset &now, const Version &atlasVersion) const;
    /// Keeps a copy of any asset under a name, or forgets that name.
    void keep(const QString &name, const std::shared_ptr<const Asset> &asset);
    std::optional<Asset> kept(const QString &name) const;

private:
    void adoptMovedStore();

    QString m_dataFolder;
    QString m_path;
    QString m_folder;
    QJsonObject m_values;
    QHash<QString, std::weak_ptr<const Asset>> m_kept; ///< What each file is known to hold.
};

} // namespace peg
