#include "core/checks/problem.h"

#include "core/base/tr.h"
#include "core/checks/checks.h"

#include <QFileInfo>

namespace peg {

namespace {

/// The sheet's name as the game needs it, if `Texture` is a slip away from that.
QString exactTextureName(const Asset &asset)
{
    const QFileInfo image(asset.sheet.path());
    const QString stem = image.path() + u'/' + image.completeBaseName();
    QString name = asset.atlas.texture.trimmed().replace(u'\\', u'/');
    if (name.endsWith(u'.' + image.suffix(), Qt::CaseInsensitive))
        name.chop(image.suffix().size() + 1);
    return stem.endsWith(u'/' + name, Qt::CaseInsensitive) ? stem.right(name.size()) : QString();
}

Problem problemOfNote(const Asset &asset, const Diagnostic &note)
{
    Problem problem{note.severity, "file", note.text, note.line};
    const Atlas &atlas = asset.atlas;
    const bool blamesTexture =
        atlas.source && std::ranges::any_of(atlas.source->nodes, [&](const SourceNode &node) {
            return node.kind == SourceNode::Texture && node.line == note.line;
        });
    if (!blamesTexture)
        return problem;
    problem.code = "sheet";
    if (const QString name = exactTextureName(asset); !name.isEmpty() && name != atlas.texture) {
        problem.fixLabel = Tr::tr("Change to “%1”").arg(name);
        problem.fix = [name](Atlas &edited) { edited.texture = name; };
    }
    return problem;
}

void sortByLine(Problems &problems)
{
    std::ranges::stable_sort(problems, {}, &Problem::line);
}

} // namespace

Problems findMistakes(const Asset &asset, Progress &progress)
{
    Problems problems;
    if (asset.atlas.source) {
        for (const Diagnostic &mistake : asset.atlas.source->mistakes)
            problems.append({mistake.severity, "markup", mistake.text, mistake.line});
    }
    checks::checkValues(asset.atlas, problems, progress);
    checks::checkStructure(asset, problems, progress);
    sortByLine(problems);
    return problems;
}

Problems findProblems(const Asset &asset, const Diagnostics &notes, Progress &progress)
{
    Problems problems = findMistakes(asset, progress);
    for (const Diagnostic &note : notes)
        problems.append(problemOfNote(asset, note));
    checks::checkRegions(asset, problems, progress);
    checks::checkFrames(asset, problems, progress);
    sortByLine(problems);
    return problems;
}

} // namespace peg
