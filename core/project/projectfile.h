#pragma once

#include "core/formats/exportjob.h"
#include "core/project/artsource.h"

#include <QDir>

namespace peg {

/// How one atlas is made, and what is made of it. Its paths are absolute.
struct Recipe {
    QString atlas;
    Sources sources;
    QList<ExportJob> exports;
    bool exportsOnSave = false;
    int line = 0;
};

/// A game's `spritepeg.json`.
class Project
{
public:
    static inline const QString fileName = QStringLiteral("spritepeg.json");

    /// The nearest one, from a folder upward; empty if there is none.
    static QString find(const QString &folder);
    /// Reads it, or starts one if there is no such file. Throws an Error with the line and the key.
    explicit Project(const QString &path);

    QString path() const { return m_root.filePath(fileName); }
    const QDir &root() const { return m_root; }
    QString relative(const QString &path) const { return m_root.relativeFilePath(path); }
    QString absolute(QString path) const;
    const QList<Recipe> &recipes() const { return m_recipes; }
    /// Null for an atlas that it does not list.
    const Recipe *recipeOf(const QString &atlas) const;
    /// The recipe as the file states it.
    QJsonObject jsonOf(const Recipe &recipe) const;
    const Diagnostics &notes() const { return m_notes; }

    /// Throws an Error unless a path, through any links, is the project's to write.
    void requireInside(const QString &path, int line) const;

    /// Adds or replaces a recipe, and writes the file. Keys that mean nothing to us stay.
    void save(const Recipe &recipe);

private:
    void read(const QByteArray &bytes);

    QDir m_root;
    Version m_version;
    QJsonObject m_json;
    QList<Recipe> m_recipes;
    QHash<QString, QString> m_keys; ///< Each atlas as the file spells it.
    Diagnostics m_notes;
};

} // namespace peg
