#pragma once

#include "tests/support/helpers.h"

namespace peg::test {

/// A character as sheets of one grid of 64 px cells: `body`, another body and five layers.
class Outfits
{
public:
    static constexpr int cell = 64;

    /// Copies the sheets from the folder `from` into `art/`, or with none draws them.
    explicit Outfits(const Folder &folder, const QString &from = {});

    /// Without the base art.
    static QStringList skins();
    /// Every one that can be worn, each in drawing order, with `body` for the base art.
    static QList<QStringList> all();

    QString sheet(const QString &name) const { return m_folder.path("art/" + name + ".png"); }
    QString atlasPath() const { return m_folder.path("Content/hero.xml"); }
    /// Writes a project that makes a clip of each row, `hero-row-1` and so on, and builds it.
    CliResult build(int pageSide) const;
    /// The sheets laid over each other: the first `frames` cells of a row.
    QImage laidOver(const QStringList &outfit, int row, int frames) const;
    /// What `render` gives.
    QImage rendered(const QString &atlas, const QString &clip, const QStringList &outfit) const;

private:
    const Folder &m_folder;
};

} // namespace peg::test
