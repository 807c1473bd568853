#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/edits/regions.h"
#include "core/edits/rename.h"
#include "core/imaging/shapecolor.h"
#include "widgets/common/theme.h"
#include "widgets/inspector/forms.h"
#include "widgets/inspector/propertyrows.h"

namespace peg {

namespace {

using RegionForm = PartForm<Region>;

void addAreaRows(RegionForm &form)
{
    const NumberField::Range position{-limits::sheetSide, limits::sheetSide, true};
    form.addRow(
        Tr::tr("Position"),
        form.number(
            Tr::tr("Position") + " X", "x", position, [](const Region &r) { return r.area.x(); },
            [](Region &r, double x) { r.area.moveLeft(int(x)); }),
        form.number(
            Tr::tr("Position") + " Y", "y", position, [](const Region &r) { return r.area.y(); },
            [](Region &r, double y) { r.area.moveTop(int(y)); }));
    const auto side = [&](const QString &name, const QString &unit, int (QRect::*get)() const,
                          void (QRect::*set)(int)) {
        NumberField *field = form.number(name, unit, {1, limits::sheetSide, true},
                                         [=](const Region &r) { return (r.area.*get)(); });
        QObject::connect(field, &NumberField::entered, &form, [&form, set](double value) {
            form.document.edit(Tr::tr("Resize Region"), [&](Snapshot &s) {
                for (const RegionId id : std::as_const(s.selection.regions)) {
                    QRect area = s.atlas.regions.find(id)->area;
                    (area.*set)(int(value));
                    resizeRegion(s.atlas, id, area);
                }
            });
        });
        return field;
    };
    form.addRow(Tr::tr("Size"), side(Tr::tr("Width"), "w", &QRect::width, &QRect::setWidth),
                side(Tr::tr("Height"), "h", &QRect::height, &QRect::setHeight));
}

void addOriginRow(RegionForm &form)
{
    const auto axis = [&](const QString &unit, qreal &(QPointF::*value)()) {
        NumberField *field = form.number(
            Tr::tr("Origin") + u' ' + unit.toUpper(), unit, {},
            [=](const Region &r) {
                return r.origin ? std::optional((QPointF(*r.origin).*value)()) : std::nullopt;
            },
            [=](Region &r, double to) {
                QPointF origin = r.origin.value_or(QPointF());
                (origin.*value)() = to;
                r.origin = origin;
            });
        QObject::connect(field, &NumberField::cleared, &form, [&form] {
            form.edit(Tr::tr("Origin"), [](Region &r) { r.origin.reset(); });
        });
        return field;
    };
    form.addRow(Tr::tr("Origin"), axis("x", &QPointF::rx), axis("y", &QPointF::ry));
}

void addTrimRows(RegionForm &form)
{
    const NumberField::Range side{1, limits::sheetSide, true};
    const NumberField::Range offset{-limits::sheetSide, limits::sheetSide, true};
    form.addRow(Tr::tr("Canvas"),
                form.number(
                    Tr::tr("Canvas") + " W", "w", side,
                    [](const Region &r) { return r.canvasSize().width(); },
                    [](Region &r, double w) { r.sourceSize = {int(w), r.canvasSize().height()}; }),
                form.number(
                    Tr::tr("Canvas") + " H", "h", side,
                    [](const Region &r) { return r.canvasSize().height(); },
                    [](Region &r, double h) { r.sourceSize = {r.canvasSize().width(), int(h)}; }));
    form.addRow(Tr::tr("Trim"),
                form.number(
                    Tr::tr("Trim") + " X", "x", offset, [](const Region &r) { return r.trim.x(); },
                    [](Region &r, double x) { r.trim.setX(int(x)); }),
                form.number(
                    Tr::tr("Trim") + " Y", "y", offset, [](const Region &r) { return r.trim.y(); },
                    [](Region &r, double y) { r.trim.setY(int(y)); }));
    static const QList<int> turns{0, 90, 270};
    form.addRow(Tr::tr("Rotation"),
                form.choice(
                    Tr::tr("Rotation"), {"0°", "90°", "270°"},
                    [](const Region &r) { return int(turns.indexOf(r.rotation)); },
                    [](Region &r, int index) { r.rotation = turns[index]; }));
}

void addOwnerRow(PartForm<Shape> &form)
{
    Document &document = form.document;
    QComboBox *owner =
        makeCombo(Tr::tr("Belongs to"), {Tr::tr("This frame"), Tr::tr("The region")});
    form.addRow(Tr::tr("Belongs to"), owner);
    form.onRefresh([owner, &document] {
        owner->setCurrentIndex(document.selection().shape.value_or(ShapeRef()).frame ? 0 : 1);
        owner->setEnabled(document.selection().frames.size() == 1 &&
                          document.selection().regions.size() == 1);
    });
    QObject::connect(owner, &QComboBox::activated, &form, [&document](int index) {
        document.edit(Tr::tr("Change Shape"), [index](Snapshot &s) {
            Selection &selection = s.selection;
            if (!selection.shape || bool(selection.shape->frame) == (index == 0))
                return;
            const ShapeRef to =
                index == 0 ? ShapeRef{.clip = selection.clip, .frame = selection.frames.first()}
                           : ShapeRef{.region = selection.regions.first()};
            selection.shape = changeOwner(s.atlas, *selection.shape, to);
        });
    });
}

} // namespace

Form *makeAtlasForm(Document &document)
{
    auto *form = new PartForm<Atlas>(
        document, [&document] { return QList{&document.atlas()}; },
        [](Snapshot &s, const auto &change) { change(s.atlas); });
    form->onRefresh(
        [form, &document] { form->setHeading(Tr::tr("Atlas"), document.atlas().texture); });
    form->addRow(Tr::tr("Art faces"), form->choice(
                                          Tr::tr("Art faces"), {Tr::tr("Right"), Tr::tr("Left")},
                                          [](const Atlas &a) { return int(a.facing); },
                                          [](Atlas &a, int index) { a.facing = Facing(index); }));
    TextField *key = form->text(
        Tr::tr("Colour key"),
        [](const Atlas &a) { return a.colorKey ? formatColor(*a.colorKey) : QString(); },
        [](Atlas &a, const QString &text) {
            a.colorKey = parseColor(text.startsWith(u'#') ? text : u'#' + text);
            if (!a.colorKey && !text.isEmpty())
                throw Error(Tr::tr("Write a colour as #rrggbb."));
        });
    key->setPlaceholderText(Tr::tr("None"));
    form->addRow(Tr::tr("Colour key"), key);
    addPropertyRows(*form, SourceNode::Root);
    return form;
}

Form *makeRegionForm(Document &document)
{
    auto *form = new RegionForm(
        document,
        [&document] {
            QList<const Region *> regions;
            for (const RegionId id : document.selection().regions)
                regions.append(document.atlas().regions.find(id));
            return regions;
        },
        [](Snapshot &s, const auto &change) {
            for (const RegionId id : std::as_const(s.selection.regions))
                change(*s.atlas.regions.edit(id));
        });
    TextField *name = form->text(Tr::tr("Name"), [](const Region &r) { return r.name; });
    QObject::connect(name, &TextField::committed, form, [&document](const QString &text) {
        document.edit(Tr::tr("Rename"), [&](Snapshot &s) {
            renameRegions(s.atlas, s.selection.regions.mid(0, 1), {text.trimmed()});
        });
    });
    form->addRow(Tr::tr("Name"), name);
    form->onRefresh([form, name, &document] {
        const int count = int(document.selection().regions.size());
        form->setHeading(count > 1 ? Tr::tr("%1 regions").arg(count) : Tr::tr("Region"), {});
        name->setEnabled(count == 1);
    });
    addAreaRows(*form);
    addOriginRow(*form);
    addTrimRows(*form);
    addPropertyRows(*form, SourceNode::Region);
    return form;
}

Form *makeShapeForm(Document &document)
{
    auto *form = new PartForm<Shape>(
        document,
        [&document] {
            const std::optional<ShapeRef> &ref = document.selection().shape;
            return ref ? QList{shapeAt(document.atlas(), *ref)} : QList<const Shape *>();
        },
        [](Snapshot &s, const auto &change) {
            if (const std::optional<ShapeRef> &ref = s.selection.shape)
                change((*editShapesAt(s.atlas, *ref))[ref->index]);
        });
    // `without` separates kinds by spaces, so a kind cannot hold one.
    form->addRow(Tr::tr("Kind"), form->text(
                                     Tr::tr("Kind"), [](const Shape &s) { return s.name; },
                                     [](Shape &s, const QString &kind) {
                                         if (kind.isEmpty())
                                             throw Error(Tr::tr("A name cannot be empty."));
                                         s.name = kind.simplified().replace(u' ', u'-');
                                     }));
    form->addPoint(Tr::tr("Position"), &Shape::position);
    const NumberField::Range length{0};
    const QList<QWidget *> size = form->addRow(
        Tr::tr("Size"),
        form->number(
            Tr::tr("Width"), "w", length, [](const Shape &s) { return s.size.width(); },
            [](Shape &s, double w) { s.size.setWidth(w); }),
        form->number(
            Tr::tr("Height"), "h", length, [](const Shape &s) { return s.size.height(); },
            [](Shape &s, double h) { s.size.setHeight(h); }));
    const QList<QWidget *> radius = form->addRow(
        Tr::tr("Radius"), form->number(
                              Tr::tr("Radius"), {}, length, [](const Shape &s) { return s.radius; },
                              [](Shape &s, double r) { s.radius = r; }));
    form->onRefresh([=] {
        for (const Shape *shape : form->parts()) {
            const QStringList types{Tr::tr("Box"), Tr::tr("Circle"), Tr::tr("Point")};
            form->setHeading(types[shape->type], shape->name,
                             Theme::current().legible(shapeColor(shape->name)));
            for (QWidget *widget : size + radius)
                widget->setVisible(shape->type ==
                                   (size.contains(widget) ? Shape::Box : Shape::Circle));
        }
    });
    addOwnerRow(*form);
    addPropertyRows(*form, SourceNode::Shape);
    return form;
}

} // namespace peg
