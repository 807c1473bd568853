#include "tests/support/randomedits.h"

#include "core/document/clipboard.h"
#include "core/document/scope.h"
#include "core/edits/clips.h"
#include "core/edits/frames.h"
#include "core/edits/regions.h"
#include "core/edits/rename.h"
#include "core/edits/shapes.h"
#include "core/playback/placement.h"

namespace peg::test {

double RandomEditor::number()
{
    return below(2) ? 0 : below(41) / 4.0;
}

QPointF RandomEditor::point()
{
    return {number(), -number()};
}

QRect RandomEditor::area()
{
    return {below(20), below(20), below(9), below(9)};
}

QString RandomEditor::name()
{
    static const QStringList names{"a", "gone", "hit", "hurt", "it's", "\"<&>\"", " 走\t", "%1"};
    return names[below(names.size())];
}

void RandomEditor::editProperty(Element &element)
{
    peg::setProperty(element, below(2) ? "team" : "own",
                     below(3) ? std::optional(name()) : std::nullopt);
}

void RandomEditor::select(Snapshot &s)
{
    if (below(3) == 0)
        s.selection.pickClips(someIds(s.atlas.clips));
    if (below(3) == 0)
        s.selection.pickRegions(s.atlas, someIds(s.atlas.regions));
    else if (s.clip())
        s.selection.pickFrames(s.atlas, someIds(s.clip()->frames));
    if (const auto owners = sitesInScope(s); !owners.isEmpty() && below(3) == 0)
        s.selection.shape = owners.first().owner();
    s.selection.prune(s.atlas);
}

void RandomEditor::editRegion(Atlas &atlas, RegionId id)
{
    Region &region = *atlas.regions.edit(id);
    switch (below(7)) {
    case 0: moveRegions(atlas, {id}, point().toPoint()); break;
    case 1: resizeRegion(atlas, id, area()); break;
    case 2: renameRegions(atlas, {id}, {name()}); break;
    case 3: region.origin = below(3) ? std::optional(point()) : std::nullopt; break;
    case 4: region.rotation = below(2) * 90, region.trim = point().toPoint(); break;
    case 5: addClip(atlas, someIds(atlas.regions) << id); break;
    default: editProperty(region);
    }
}

void RandomEditor::editFrame(const Animation &clip, Frame &frame)
{
    switch (below(5)) {
    case 0: setFrameDelay(clip, frame, below(2) ? clip.delay : number()); break;
    case 1: frame.flipX = !frame.flipX, frame.offset = point(); break;
    case 2: setEventNames(frame, QStringList{name(), name()}.first(below(3))); break;
    case 3: frame.without = QStringList{"hurt", "body"}.first(below(3)); break;
    default: editProperty(frame);
    }
}

void RandomEditor::editClip(Snapshot &s)
{
    Animation &clip = *s.editClip();
    const int gap = below(clip.frames.size() + 1);
    const QList<Lane> lanes = lanesOf(s.atlas, clip);
    switch (below(8)) {
    case 0:
        insertFrames(s.atlas, clip.id, gap, framesFor(s.atlas, someIds(s.atlas.regions)));
        break;
    case 1: moveFrames(clip, s.selection.frames, gap); break;
    case 2: reverseFrames(clip, someIds(clip.frames)); break;
    case 3: clip.direction = Direction(below(4)), clip.loop = below(2); break;
    case 4: renameClips(s.atlas, {clip.id}, {name()}); break;
    case 5:
        if (!lanes.isEmpty() && gap < clip.frames.size())
            changeSpan(s.atlas, clip.id, lanes[0].kind, lanes[0].spans[0], {below(gap + 1), gap});
        break;
    default: changeFrames(s, [&](const Animation &, Frame &frame) { editFrame(clip, frame); });
    }
}

void RandomEditor::editShapes(Snapshot &s, const ShapeRef &owner, RegionId region)
{
    Shape shape;
    shape.type = Shape::Type(below(3));
    shape.name = name();
    shape.position = point();
    Shapes &shapes = *editShapesAt(s.atlas, owner);
    if (shapes.isEmpty() || below(2))
        addShape(s.atlas, owner, shape);
    else if (below(2))
        shapes.last().position = shape.position, shapes.last().type = shape.type;
    else if (owner.frame && region)
        changeOwner(s.atlas, owner, {region, owner.clip, owner.frame}, Level(1 + below(3)));
    else
        replaceKind(shapes, shape);
}

void RandomEditor::edit(Snapshot &s)
{
    select(s);
    const auto owners = sitesInScope(s);
    const int choice = below(16);
    Progress progress;
    if (choice == 0)
        addRegion(s.atlas, area(), name());
    else if (choice == 1)
        deleteSelection(s);
    else if (choice == 2)
        duplicateSelection(s);
    else if (choice == 3)
        paste(s, std::exchange(m_clipboard, copySelection(s, "own", progress)), "own", progress);
    else if (choice == 4)
        s.atlas.facing = Facing(below(2)), editProperty(s.atlas);
    else if (choice < 8 && !owners.isEmpty())
        editShapes(s, owners.first().owner(), owners.first().region);
    else if (choice < 12 && s.clip())
        editClip(s);
    else if (!s.atlas.regions.isEmpty())
        editRegion(s.atlas, s.atlas.regions.at(below(s.atlas.regions.size())).id);
}

} // namespace peg::test
