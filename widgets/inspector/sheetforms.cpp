#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/document/scope.h"
#include "core/edits/regions.h"
#include "core/edits/rename.h"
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
        changeRegions);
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
    const QList<QWidget *> page = form->addRow(
        Tr::tr("Page"), form->number(
                            Tr::tr("Page"), {}, {1, limits::pages, true},
                            [](const Region &r) { return r.page + 1; },
                            [&document](Region &r, double number) {
                                r.page = std::min(int(number), document.atlas().pageCount()) - 1;
                            }));
    form->onRefresh([page, &document] {
        for (QWidget *widget : page)
            widget->setVisible(document.atlas().pageCount() > 1);
    });
    addAreaRows(*form);
    addOriginRow(*form);
    addTrimRows(*form);
    addPropertyRows(*form, SourceNode::Region);
    return form;
}

} // namespace peg
