#include "core/base/tr.h"
#include "core/document/scope.h"
#include "core/imaging/shapecolor.h"
#include "widgets/common/theme.h"
#include "widgets/inspector/forms.h"
#include "widgets/inspector/propertyrows.h"

namespace peg {

namespace {

void addOwnerRow(PartForm<Shape> &form)
{
    Document &document = form.document;
    QComboBox *owner =
        makeCombo(Tr::tr("Belongs to"), {Tr::tr("This frame"), Tr::tr("The region")});
    form.addRow(Tr::tr("Belongs to"), owner);
    form.onRefresh([owner, &document] {
        const QList<ShownShape> twins = twinsInScope(document.current());
        owner->setItemText(0, twins.size() > 1 ? Tr::tr("Each frame") : Tr::tr("This frame"));
        owner->setItemText(1, twins.size() > 1 ? Tr::tr("Each region") : Tr::tr("The region"));
        presentChoice(*owner, sharedValue(twins, [](const ShownShape &twin) {
            return twin.ref.frame ? 0 : 1;
        }));
        owner->setEnabled(twins.first().site.frame && twins.first().site.region);
    });
    QObject::connect(owner, &QComboBox::activated, &form, [&document](int index) {
        document.edit(Tr::tr("Change Shape"),
                      [index](Snapshot &s) { changeOwners(s, index == 1); });
    });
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
        [](Snapshot &s, const auto &change) {
            changeShapes(s, [&](Shape &shape, const Footing &) { change(shape); });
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
        const Shape &shape = *form->parts().first();
        const qsizetype count = form->parts().size();
        const QStringList one{Tr::tr("Box"), Tr::tr("Circle"), Tr::tr("Point")};
        const QStringList many{Tr::tr("%1 boxes"), Tr::tr("%1 circles"), Tr::tr("%1 points")};
        form->setHeading(count > 1 ? many[shape.type].arg(count) : one[shape.type], shape.name,
                         Theme::current().legible(shapeColor(shape.name)));
        for (QWidget *widget : size + radius)
            widget->setVisible(shape.type == (size.contains(widget) ? Shape::Box : Shape::Circle));
    });
    addOwnerRow(*form);
    addPropertyRows(*form, SourceNode::Shape);
    return form;
}

} // namespace peg
