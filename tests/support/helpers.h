#pragma once

#include "core/conformance/randomatlas.h"
#include "core/formats/formats.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace peg::test {

/// A path in the source tree.
QString sourcePath(const QString &relative);
/// The blocks of one language on a page of the manual.
QByteArrayList manualBlocks(const QString &page, const QString &language);
/// A path in the folder that SPRITEPEG_CORPUS names; empty when it is not set.
QString corpusPath(const QString &relative = {});
#define SKIP_WITHOUT_CORPUS()                                                                      \
    if (peg::test::corpusPath().isEmpty())                                                         \
    QSKIP("SPRITEPEG_CORPUS is not set")

/// A temporary folder to put files in. Each function returns the full path.
class Folder
{
public:
    QString path(const QString &name = {}) const { return m_dir.filePath(name); }
    QString write(const QString &name, const QByteArray &bytes) const;
    QString write(const QString &name, const QImage &image) const;

private:
    QTemporaryDir m_dir;
};

Imported open(const QString &path);
/// An atlas with these children of `Regions` and `Animations`.
Atlas atlasFrom(const QByteArray &regions, const QByteArray &clips = {});

/// Likewise in version 2, with these children of `Characters`.
Atlas atlasFrom(const QByteArray &regions, const QByteArray &clips, const QByteArray &characters);

/// Opaque art with no symmetry, in which every pixel tells where it came from.
QImage markedArt(QSize size, int seed = 0);
/// A random atlas with marked art on each sheet. A layer's has holes.
Asset randomAsset(quint32 seed, const AtlasMix &mix);
/// Whether two pictures look the same: fully transparent pixels match whatever their colour.
bool looksSame(const QImage &a, const QImage &b, int tolerance = 0);

/// The Error that `work` throws, as the user reads it; empty if it throws none.
QString errorFrom(const std::function<void()> &work);

struct CliResult {
    int exitCode = 0;
    QString out;
    QString err;
};
/// Returns what it printed. Throws an Error with that and its complaints if it fails.
QString runTool(const QString &folder, const QString &tool, const QStringList &arguments = {});
QString cliPath();
CliResult runCli(const QStringList &arguments);

} // namespace peg::test
