#include "core/formats/animation/animatedimages.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/formats/reading/errors.h"
#include "core/formats/reading/framegrid.h"
#include "core/imaging/film.h"
#include "core/imaging/imagefile.h"

namespace peg {

namespace {

/// Writers use a large count, such as 1,000 or 65,535, to mean for ever.
constexpr int mostPlays = 100;

bool isAnimated(const Input &input, ImageKind kind)
{
    return imageKindOf(input.bytes) == kind && isAnimatedImage(input.bytes);
}

Imported readFilm(Film &film, const Input &input, Progress &progress)
{
    const qsizetype count = film.delays.size();
    requireTotalPixels(count * film.size.width() * film.size.height() + film.hiddenPixels);
    FrameGrid grid(film.size, count);
    for (qsizetype i = 0; i < count; ++i) {
        progress.report(i, count);
        grid.append(film.nextPicture());
    }

    AtlasBuilder builder(input, progress);
    if (film.lacksItsEnd)
        builder.warn(endsTooSoon().diagnostic.text);
    const bool isEndless = film.plays > mostPlays || film.plays * count > limits::frames;
    if (isEndless)
        builder.warn(Tr::tr("The file plays %1 times, so its clip loops.").arg(film.plays));
    return grid.toClip(builder, film.delays, isEndless ? 0 : int(film.plays));
}

} // namespace

bool isAnimatedGif(const Input &input)
{
    return isAnimated(input, ImageKind::Gif);
}

Imported readGif(const Input &input, Progress &progress)
{
    return readFilm(*openGif(input.bytes), input, progress);
}

bool isAnimatedWebp(const Input &input)
{
    return isAnimated(input, ImageKind::Webp);
}

Imported readWebp(const Input &input, Progress &progress)
{
    return readFilm(*openWebp(input.bytes), input, progress);
}

bool isApng(const Input &input)
{
    return isAnimated(input, ImageKind::Png);
}

Imported readApng(const Input &input, Progress &progress)
{
    return readFilm(*openApng(input.bytes), input, progress);
}

Imported readAnimatedImage(const QString &path, Progress &progress)
{
    const Input input = Input::fromBytes(path, readFile(path));
    return (isAnimatedGif(input)    ? readGif
            : isAnimatedWebp(input) ? readWebp
                                    : readApng)(input, progress);
}

} // namespace peg
