#include "tests/support/helpers.h"

#include "core/formats/atlas/reader.h"

#include <QProcess>
#include <QRegularExpression>

namespace peg::test {

QString sourcePath(const QString &relative)
{
    return QDir(SPRITEPEG_SOURCE_DIR).filePath(relative);
}

QString corpusPath(const QString &relative)
{
    const QString root = qEnvironmentVariable("SPRITEPEG_CORPUS");
    return root.isEmpty() ? root : QDir::cleanPath(root + u'/' + relative);
}

QString Folder::write(const QString &name, const QByteArray &bytes) const
{
    writeFiles({{path(name), bytes}}, Permission::anything());
    return path(name);
}

QString Folder::write(const QString &name, const QImage &image) const
{
    QDir().mkpath(QFileInfo(path(name)).path());
    if (!image.save(path(name), nullptr, name.endsWith(u".png") ? -1 : 100))
        throw Error("Cannot save the test's image.", path(name));
    return path(name);
}

Imported open(const QString &path)
{
    Progress progress;
    return openFile(path, progress);
}

Atlas atlasFrom(const QByteArray &regions, const QByteArray &clips)
{
    return readAtlas("<TextureAtlas><Texture>sheet</Texture><Regions>" + regions +
                     "</Regions><Animations>" + clips + "</Animations></TextureAtlas>");
}

Atlas atlasFrom(const QByteArray &regions, const QByteArray &clips, const QByteArray &characters)
{
    return readAtlas("<TextureAtlas formatVersion='2'><Texture>sheet</Texture><Characters>" +
                     characters + "</Characters><Regions>" + regions + "</Regions><Animations>" +
                     clips + "</Animations></TextureAtlas>");
}

QImage markedArt(QSize size, int seed)
{
    QImage art(size, QImage::Format_ARGB32);
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x)
            art.setPixel(x, y, qRgb(10 + 7 * x, 20 + 5 * y, 30 + 37 * seed));
    }
    return art;
}

Asset randomAsset(quint32 seed, const AtlasMix &mix)
{
    Asset asset{randomAtlas(seed, mix)};
    int count = 0;
    for (const SheetKey &key : asset.atlas.sheetKeys()) {
        QImage art = markedArt({32, 32}, count++).convertToFormat(QImage::Format_ARGB32);
        const Skin *skin = asset.atlas.skinNamed(key.skin);
        for (int pixel = 0; skin && !skin->layer.isEmpty() && pixel < 32 * 32; ++pixel) {
            if ((pixel + count) % 3)
                art.setPixel(pixel % 32, pixel / 32, 0);
        }
        asset.setSheet(key, Sheet(art));
    }
    return asset;
}

bool looksSame(const QImage &a, const QImage &b, int tolerance)
{
    if (a.size() != b.size())
        return false;
    const QImage first = a.convertToFormat(QImage::Format_ARGB32);
    const QImage second = b.convertToFormat(QImage::Format_ARGB32);
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            const QRgb p = first.pixel(x, y);
            const QRgb q = second.pixel(x, y);
            for (int shift = 0; shift < 32 && (qAlpha(p) || qAlpha(q)); shift += 8) {
                if (std::abs(int(p >> shift & 255) - int(q >> shift & 255)) > tolerance)
                    return false;
            }
        }
    }
    return true;
}

QString errorFrom(const std::function<void()> &work)
{
    try {
        work();
    } catch (const Error &error) {
        return error.diagnostic.toString();
    }
    return {};
}

QString runTool(const QString &folder, const QString &tool, const QStringList &arguments)
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(tool, arguments);
    const bool finished = process.waitForFinished(-1);
    const QString out = QString::fromUtf8(process.readAllStandardOutput()).remove(u'\r');
    if (!finished || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        throw Error(QString::fromUtf8(process.readAllStandardError()) + out.left(1000), tool);
    return out;
}

QByteArrayList manualBlocks(const QString &page, const QString &language)
{
    const QString text = QString::fromUtf8(readFile(sourcePath("docs/" + page + ".md")));
    const QRegularExpression block("```" + language + "\r?\n(.*?)```",
                                   QRegularExpression::DotMatchesEverythingOption);
    QByteArrayList blocks;
    for (const QRegularExpressionMatch &match : block.globalMatch(text))
        blocks.append(match.captured(1).toUtf8());
    return blocks;
}

QString cliPath()
{
    return SPRITEPEG_CLI;
}

CliResult runCli(const QStringList &arguments)
{
    QProcess process;
    process.start(cliPath(), arguments);
    process.waitForFinished(-1);
    const auto text = [](const QByteArray &bytes) {
        return QString::fromUtf8(bytes).remove(u'\r');
    };
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            text(process.readAllStandardOutput()), text(process.readAllStandardError())};
}

} // namespace peg::test
