#include "widgets/dialogs/boxdialog.h"

#include "core/base/convex.h"
#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/document/scope.h"
#include "core/edits/clips.h"
#include "core/edits/regions.h"
#include "core/edits/shapes.h"
#include "core/imaging/drawing.h"
#include "core/imaging/outline.h"
#include "core/stage/stagesetup.h"
#include "widgets/common/task.h"

#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace peg {

namespace {

/// The regions in scope, and the rest of their characters': an idle clip shows what is no effect.
QList<RegionId> regionsOfCharacters(Snapshot snapshot)
{
    QList<RegionId> regions = regionsInScope(snapshot);
    const QSet<RegionId> own(regions.begin(), regions.end());
    snapshot.selection.pickClips(
        clipsOfCharacters(snapshot.atlas, clipsUsing(snapshot.atlas, regions)));
    if (snapshot.selection.clips.isEmpty())
        return regions;
    for (const RegionId id : regionsInScope(snapshot)) {
        if (!own.contains(id))
            regions.append(id);
    }
    return regions;
}

/// Where some clips are named as attacks, those named as something else, whose dust is no hit.
QSet<ClipId> harmlessClips(const Snapshot &snapshot)
{
    QSet<ClipId> harmless;
    bool hasAttack = false;
    for (const ClipId id : clipsInScope(snapshot)) {
        const Role role = guessRole(*snapshot.atlas.clips.find(id));
        hasAttack = hasAttack || role == Role::Attack;
        if (role == Role::Movement || role == Role::Reaction)
            harmless.insert(id);
    }
    return hasAttack ? harmless : QSet<ClipId>();
}

} // namespace

BoxDialog::BoxDialog(QWidget *parent, Document &document, QString kind)
    : FormDialog(parent, Tr::tr("Box from the Art"), Tr::tr("Add")), m_document(document),
      m_kind(std::move(kind))
{
    const Selection::Focus focus = document.selection().focus;
    m_level = focus == Selection::Frames ? Level::Frame : Level::Region;
    QLineEdit *field = text(Tr::tr("Kind"), m_kind);
    field->setValidator(new QRegularExpressionValidator(QRegularExpression("\\S*"), this));
    addRow(field);
    QStringList bases{Tr::tr("The opaque pixels"), Tr::tr("The figure, without effects"),
                      Tr::tr("Only the effect, such as a slash"), Tr::tr("The whole frame")};
    for (const Skin &skin : distinctSkins(document.atlas())) {
        if (!skin.layer.isEmpty()) {
            m_layers.append(skin.name);
            bases.append(Tr::tr("The skin “%1”").arg(skin.name));
        }
    }
    addRow(choice(Tr::tr("Fit to"), m_basis, bases));
    addRow(number(Tr::tr("Polygons"), m_pieces, 0, 8, Tr::tr("None: one box")));
    addRow(number(Tr::tr("Inset"), m_inset, -limits::sheetSide, limits::sheetSide));
    if (focus != Selection::Regions)
        addRow(
            choice(Tr::tr("Belongs to"), m_level, {Tr::tr("Each frame"), Tr::tr("Each region")}));
    addNote(Tr::tr(
        "body blocks, hurt can be hit, and hit attacks. The box replaces shapes of its kind."));
    document.beginDrag();
    // A hit is most often the slash. Art that has none may be a shot, but not if it also walks.
    if (m_kind == hitKind) {
        m_basis = Effect;
        const auto isFound = [](const QRect &box) { return !box.isEmpty(); };
        if (!measure() || (std::ranges::none_of(m_measured[Effect], isFound) &&
                           harmlessClips(document.settled()).isEmpty()))
            m_basis = Pixels;
        showFields();
    }
    BoxDialog::fieldChanged();
}

bool BoxDialog::measure()
{
    if (m_measured.contains(m_basis))
        return true;
    const Snapshot now = m_document.settled();
    QHash<RegionId, QRect> boxes;
    const auto work = [&](Progress &progress) {
        std::optional<EffectFinder> finder;
        if (m_basis == Figure || m_basis == Effect)
            finder.emplace(now, regionsOfCharacters(now), progress);
        const QList<RegionId> ids = regionsInScope(now);
        for (const RegionId id : ids) {
            progress.report(boxes.size(), ids.size());
            const Region &region = *now.atlas.regions.find(id);
            switch (m_basis) {
            case Figure: boxes[id] = finder->partsOf(region).figure; break;
            case Effect: boxes[id] = finder->partsOf(region).effect; break;
            case Canvas: boxes[id] = QRect({}, region.canvasSize()); break;
            default: boxes[id] = opaqueBounds(now.sheetOf(region, skin()), region);
            }
        }
    };
    if (!runTask(isVisible() ? this : parentWidget(), windowTitle(), work))
        return false;
    m_measured.insert(m_basis, boxes);
    return true;
}

bool BoxDialog::trace()
{
    if (m_traced.first == std::pair(m_basis, m_pieces))
        return true;
    const Snapshot now = m_document.settled();
    const QHash<RegionId, QRect> boxes = m_measured.value(m_basis);
    const QList<RegionId> ids = boxes.keys();
    std::vector<QList<QPolygonF>> pieces(ids.size());
    const auto work = [&](Progress &progress) {
        parallelFor(ids.size(), progress, [&](qsizetype i) {
            const Region &region = *now.atlas.regions.find(ids[i]);
            if (!boxes[ids[i]].isEmpty())
                pieces[i] = tracedPieces(drawCanvas(now.sheetOf(region, skin()), region),
                                         boxes[ids[i]], m_pieces);
        });
    };
    m_traced = {};
    if (!runTask(isVisible() ? this : parentWidget(), windowTitle(), work))
        return false;
    m_traced.first = {m_basis, m_pieces};
    for (qsizetype i = 0; i < ids.size(); ++i)
        m_traced.second.insert(ids[i], pieces[i]);
    return true;
}

Shapes BoxDialog::shapesFor(RegionId region) const
{
    const QRectF fitted = m_measured.value(m_basis).value(region);
    const QRectF box = fitted.adjusted(m_inset, m_inset, -m_inset, -m_inset);
    if (fitted.isEmpty() || box.isEmpty() || m_kind.isEmpty())
        return {};
    if (m_pieces == 0)
        return {Shape::box(m_kind, box)};
    QTransform inset;
    QTransform::quadToQuad(QPolygonF(fitted).first(4), QPolygonF(box).first(4), inset);
    Shapes shapes;
    for (const QPolygonF &piece : m_traced.second.value(region)) {
        if (const QPolygonF points = convexHull(inset.map(piece).toPolygon());
            !points.isEmpty() && isConvex(points))
            shapes.append(Shape::polygon(m_kind, points));
    }
    return shapes;
}

int BoxDialog::addBoxes(Snapshot &snapshot) const
{
    const auto isOfKind = [&](const Shape &shape) { return shape.name == m_kind; };
    const QSet<ClipId> harmless = m_kind == hitKind ? harmlessClips(snapshot) : QSet<ClipId>();
    int count = 0;
    for (const Site &site : sitesInScope(snapshot)) {
        const Shapes shapes = shapesFor(site.region);
        if (shapes.isEmpty() || harmless.contains(site.clip))
            continue;
        // A frame's own shapes of the kind would hide its region's.
        editShapesAt(snapshot.atlas, site.owner())->removeIf(isOfKind);
        Shapes &target = *editShapesAt(snapshot.atlas,
                                       m_level == Level::Region ? site.onRegion() : site.owner());
        target.removeIf(isOfKind);
        target += shapes;
        count += int(shapes.size());
    }
    snapshot.selection.dropShape();
    return count;
}

void BoxDialog::fieldChanged()
{
    if (measure() && m_pieces > 0)
        trace();
    int count = 0;
    m_document.drag([&](Snapshot &s) { count = addBoxes(s); });
    const bool changes = m_document.atlas() != m_document.settled().atlas;
    setOutcome(changes ? (m_pieces ? Tr::tr("Polygons: %1") : Tr::tr("Boxes: %1")).arg(count)
               : count == 0 && m_basis == Effect
                   ? Tr::tr("No effect was found. Fit to something else, or draw the box.")
                   : Tr::tr("These settings find nothing new."),
               changes);
}

void BoxDialog::done(int result)
{
    if (result == Accepted)
        m_document.endDrag(windowTitle());
    m_document.cancelDrag();
    FormDialog::done(result);
}

} // namespace peg
