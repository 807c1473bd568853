#include "core/base/tr.h"
#include "core/document/scope.h"
#include "core/imaging/shapecolor.h"
#include "core/model/attributes.h"
#include "widgets/common/theme.h"
#include "widgets/inspector/forms.h"
#include "widgets/inspector/propertyrows.h"

namespace peg {

namespace {

void addOwnerRow(PartForm<Shape> &form)
{
    Document &document = form.document;
    QComboBox *owner =
        makeCombo(Tr::tr("Belongs to"), {{}, {}, Tr::tr("The clip"), Tr::tr("The character")});
    form.addRow(Tr::tr("Belongs to"), owner);
    form.onRefresh([owner, &document] {
        const QList<ShownShape> twins = twinsInScope(document.current());
        owner->setItemText(0, twins.size() > 1 ? Tr::tr("Each frame") : Tr::tr("This frame"));
        owner->setItemText(1, twins.size() > 1 ? Tr::tr("Each region") : Tr::tr("The region"));
        presentChoice(*owner, sharedValue(twins, [](const ShownShape &twin) {
            return int(twin.ref.level());
        }));
        owner->setEnabled(twins.first().site.frame && twins.first().site.region);
    });
    QObject::connect(owner, &QComboBox::activated, &form, [&document](int index) {
        document.edit(Tr::tr("Change Shape"),
                      [index](Snapshot &s) { changeOwners(s, Level(index)); });
    });
}

QList<QWidget *> addCornersRow(PartForm<Shape> &form)
{
    const auto set = [](Shape &shape, const QString &text) {
        const std::optional<QPolygonF> points = parsePoints(text);
        if (!points)
            throw Error(Tr::tr("A polygon must be convex, with 3 to 16 points such as 4,12."));
        shape.points = *points;
    };
    return form.addRow(
        Tr::tr("Corners"),
        form.text(Tr::tr("Corners"), [](const Shape &s) { return formatPoints(s.points); }, set));
}

QList<QWidget *> addAngleRow(PartForm<Shape> &form)
{
    NumberField *angle = form.number(
        Tr::tr("Angle"), "°", {-360, 360}, [](const Shape &s) { return s.angle; },
        [](Shape &s, double degrees) { s.angle = degrees; });
    QObject::connect(angle, &NumberField::cleared, &form,
                     [&form] { form.edit(Tr::tr("Angle"), [](Shape &s) { s.angle.reset(); }); });
    return form.addRow(Tr::tr("Angle"), angle);
}

} // namespace

Form *makeShapeForm(Document &document)
{
    auto *form = new PartForm<Shape>(
        document,
        [&document] {
            QList<const Shape *> shapes;
            for (const ShownShape &shown : shapesInScope(document.current()))
                shapes.append(shapeAt(document.atlas(), shown.ref));
            return shapes;
        },
        changeShapesOnAllSides);
    // `without` separates kinds by spaces, so a kind cannot hold one.
    form->addRow(Tr::tr("Kind"), form->text(
                                     Tr::tr("Kind"), [](const Shape &s) { return s.name; },
                                     [](Shape &s, const QString &kind) {
                                         if (kind.isEmpty())
                                             throw Error(Tr::tr("A name cannot be empty."));
                                         s.name = kind.simplified().replace(u' ', u'-');
                                     }));
    const QList<QWidget *> position = form->addPoint(Tr::tr("Position"), &Shape::position);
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
    const QList<QList<QWidget *>> rowsByType{size, radius, addAngleRow(*form),
                                             addCornersRow(*form)};
    form->onRefresh([=] {
        const Shape &shape = *form->parts().first();
        const qsizetype count = form->parts().size();
        const QStringList one{Tr::tr("Box"), Tr::tr("Circle"), Tr::tr("Point"), Tr::tr("Polygon")};
        const QStringList many{Tr::tr("%1 boxes"), Tr::tr("%1 circles"), Tr::tr("%1 points"),
                               Tr::tr("%1 polygons")};
        form->setHeading(count > 1 ? many[shape.type].arg(count) : one[shape.type], shape.name,
                         Theme::current().legible(shapeColor(shape.name)));
        for (QWidget *widget : position)
            widget->setVisible(shape.type != Shape::Polygon);
        for (int type = 0; type < rowsByType.size(); ++type) {
            for (QWidget *widget : rowsByType[type])
                widget->setVisible(shape.type == type);
        }
    });
    addOwnerRow(*form);
    addPropertyRows(*form, SourceNode::Shape);
    return form;
}

} // namespace peg
