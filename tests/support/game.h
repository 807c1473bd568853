#pragma once

#include "tests/support/helpers.h"

namespace peg::test {

/// A frame of 16 px with art of its own for each number.
QImage numberedFrame(int number);
QImage stripOf(const QList<int> &numbers);

/// A game's folder, whose project makes `Content/knight.xml` of the strips in `art/knight`, and
/// exports it to `web/knight.json`.
class Game
{
public:
    explicit Game(QString root) : m_root(std::move(root)) {}
    /// Writes the project, with the clips `idle` (1 2 3) and `walk` (4 5 6 7).
    void start() const;

    QString path(const QString &name = {}) const { return m_root + u'/' + name; }
    QString atlasPath() const { return path("Content/knight.xml"); }
    void write(const QString &name, const QByteArray &bytes) const;
    void paint(const QString &clip, const QList<int> &numbers) const;
    /// Replaces text in the atlas, or in another file.
    void edit(const QByteArray &before, const QByteArray &after,
              const QString &name = "Content/knight.xml") const;
    /// Gives a clip's first frame a `hit` box.
    void box(const QString &clip) const;
    CliResult build(bool check = false) const;

    Asset asset() const { return open(atlasPath()).asset; }
    /// The numbers of the art that a clip shows; 0 for any other art.
    QList<int> shown(const QString &clip) const;
    /// What each file holds, but for Git's.
    QMap<QString, Version> files() const;

private:
    QString m_root;
};

} // namespace peg::test
