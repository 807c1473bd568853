#include "core/base/tr.h"
#include "core/checks/checks.h"
#include "core/checks/spelling.h"
#include "core/model/attributes.h"

namespace peg::checks {

namespace {

/// The attributes of ours, of any element, that `typed` may be a slip for.
QStringList attributesLike(const QString &typed)
{
    static const QStringList expected{"name", "region", "width", "height", "radius"};
    static const QStringList ours =
        expected + QString("x y delay facing colorKey rotation sourceWidth sourceHeight trimX "
                           "trimY originX originY loop direction loopStart tickRate flipX flipY "
                           "without offsetX offsetY moveX moveY")
                       .split(u' ');
    if (typed == u"w" || typed == u"h")
        return {typed == u"w" ? "width" : "height"};
    QStringList like;
    for (const QString &name : ours) {
        // `move` or `origin` alone is a fair name for a property.
        const bool lacksAxis = name.back().isUpper() && name.chopped(1) == typed;
        if (!lacksAxis && isMisspelling(typed, name, expected.contains(name)))
            like.append(name);
    }
    return like;
}

template <class Part>
Attributes attributesIn(const Atlas &atlas, const Part &part)
{
    if constexpr (std::is_same_v<Part, Frame>)
        return encode(part, atlas.regionName(part));
    else
        return encode(part);
}

/// Gives the part the attribute `name` in place of its property `typed`. Returns false, and
/// leaves it in part changed, if it has no such attribute, states it already, or cannot use the
/// value.
template <class Part>
bool respell(const Atlas &atlas, Part &part, const Property &typed, const QString &name)
{
    QXmlStreamAttributes attributes;
    for (const Attribute &stated : attributesIn(atlas, part)) {
        if (stated.isDefault)
            continue;
        if (stated.name == name)
            return false;
        // Decoding starts these afresh.
        if (stated.presence != Attribute::Optional && stated.type != Attribute::Text)
            attributes.append(stated.name, stated.value);
    }
    attributes.append(name, typed.value);
    if (!part.properties.removeOne(typed))
        return false;
    const qsizetype extras = part.properties.size() + part.unusable.size();
    decode(attributes, part);
    if constexpr (std::is_same_v<Part, Frame>) {
        if (const Region *region = name == u"region" ? atlas.regionNamed(typed.value) : nullptr)
            part.region = region->id;
    }
    return part.properties.size() + part.unusable.size() == extras;
}

class TypoChecker
{
public:
    TypoChecker(const Atlas &atlas, Problems &problems) : m_atlas(atlas), m_problems(problems) {}

    template <class Part>
    void check(const Part &part, const Culprit &culprit)
    {
        checkProperties(part, culprit, [culprit](Atlas &atlas) { return culprit.in<Part>(atlas); });
        if constexpr (requires { part.shapes; })
            checkChildren(part, &Part::shapes, culprit);
        if constexpr (requires { part.events; })
            checkChildren(part, &Part::events, culprit);
    }

private:
    template <class Part, class Child>
    void checkChildren(const Part &part, QList<Child> Part::*children, Culprit culprit)
    {
        for (qsizetype i = 0; i < (part.*children).size(); ++i) {
            culprit.line = m_atlas.lineOf((part.*children)[i]);
            checkProperties((part.*children)[i], culprit, [=](Atlas &atlas) -> Child * {
                Part *owner = culprit.in<Part>(atlas);
                return owner && i < (owner->*children).size() ? &(owner->*children)[i] : nullptr;
            });
        }
    }

    /// `find` returns the part in an atlas that is being fixed, or null.
    template <class Part, class Find>
    void checkProperties(const Part &part, const Culprit &culprit, const Find &find)
    {
        for (const Property &typed : part.properties) {
            if (!m_like.contains(typed.name))
                m_like.insert(typed.name, attributesLike(typed.name));
            for (const QString &name : m_like.value(typed.name)) {
                if (Part trial = part; !respell(m_atlas, trial, typed, name))
                    continue;
                Problem &problem = m_problems.emplaceBack(culprit.has(
                    Severity::Warning, "misspelt-attribute",
                    Tr::tr("The game does not read “%1” as “%2”.").arg(typed.name, name)));
                problem.fixLabel = Tr::tr("Change to “%1”").arg(name);
                problem.fix = [find, typed, name](Atlas &atlas) {
                    Part *edited = find(atlas);
                    if (!edited)
                        return;
                    if (Part trial = *edited; respell(atlas, trial, typed, name))
                        *edited = std::move(trial);
                };
                break;
            }
        }
    }

    const Atlas &m_atlas;
    Problems &m_problems;
    QHash<QString, QStringList> m_like;
};

} // namespace

void checkSpelling(const Atlas &atlas, Problems &problems, Progress &progress)
{
    TypoChecker checker(atlas, problems);
    Culprit root;
    root.line = atlas.lineOf(atlas);
    checker.check(atlas, root);
    for (const Region &region : atlas.regions) {
        progress.throwIfCancelled();
        checker.check(region, {atlas, region});
    }
    for (const Animation &clip : atlas.clips) {
        checker.check(clip, {atlas, clip});
        for (const Frame &frame : clip.frames) {
            progress.throwIfCancelled();
            checker.check(frame, {atlas, clip, frame});
        }
    }
}

} // namespace peg::checks
