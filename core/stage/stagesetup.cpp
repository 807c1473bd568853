#include "core/stage/stagesetup.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <QJsonArray>

#include <array>

namespace peg {

namespace {

constexpr std::array<std::pair<QStringView, ClipRef Bindings::*>, 9> boundClips{
    {{u"idle", &Bindings::idle},
     {u"move", &Bindings::move},
     {u"left", &Bindings::left},
     {u"right", &Bindings::right},
     {u"up", &Bindings::up},
     {u"down", &Bindings::down},
     {u"jump", &Bindings::jump},
     {u"fall", &Bindings::fall},
     {u"hurt", &Bindings::hurt}}};

// In the order of each enum.
const QStringList modeWords{"once", "held", "stay"};
const QStringList roleWords{"controlled", "automatic", "second", "blocker", "fighter"};
const QStringList edgeWords{"bounce", "wrap", "stop"};
const QStringList facingWords{"right", "left"};
const QStringList responseWords{"pass", "block", "exchange"};

template <class Enum>
void readWord(const QJsonValue &json, const QStringList &words, Enum &field)
{
    if (const qsizetype index = words.indexOf(json.toString()); index >= 0)
        field = Enum(index);
}

template <class Number>
void readNumber(const QJsonValue &json, Number &field, double least = -limits::coordinate,
                double most = limits::coordinate)
{
    if (json.isDouble() && json.toDouble() >= least && json.toDouble() <= most)
        field = Number(json.toDouble());
}

QJsonObject actorToJson(const ActorSetup &actor, const Atlas &atlas)
{
    QJsonArray keys;
    for (const KeyBinding &binding : actor.bindings.keys) {
        keys.append(QJsonObject{{"key", binding.key},
                                {"clip", clipNameOf(atlas, binding.clip)},
                                {"mode", modeWords[binding.mode]}});
    }
    QJsonArray props;
    for (const PropSetup &prop : actor.bindings.props) {
        props.append(QJsonObject{{"clip", clipNameOf(atlas, prop.clip)},
                                 {"point", prop.point},
                                 {"event", prop.event},
                                 {"speed", prop.speed}});
    }
    QJsonObject json{{"name", actor.name},
                     {"atlas", actor.atlas},
                     {"props", props},
                     {"role", roleWords[actor.role]},
                     {"x", actor.position.x()},
                     {"y", actor.position.y()},
                     {"facing", facingWords[int(actor.facing)]},
                     {"outfit", QJsonArray::fromStringList(actor.outfit)},
                     {"speed", actor.speed},
                     {"jumpHeight", actor.jumpHeight},
                     {"velocityX", actor.velocity.x()},
                     {"velocityY", actor.velocity.y()},
                     {"edge", edgeWords[actor.edge]},
                     {"keys", keys}};
    for (const auto &[key, field] : boundClips)
        json.insert(key, clipNameOf(atlas, actor.bindings.*field));
    return json;
}

ActorSetup actorFromJson(const QJsonObject &json, const Atlas &own)
{
    ActorSetup actor{.name = json["name"].toString(), .atlas = json["atlas"].toString()};
    const Atlas atlas = actor.atlas.isEmpty() ? own : Atlas();
    readWord(json["role"], roleWords, actor.role);
    readNumber(json["x"], actor.position.rx());
    readNumber(json["y"], actor.position.ry());
    readWord(json["facing"], facingWords, actor.facing);
    actor.outfit = json["outfit"].toVariant().toStringList();
    readNumber(json["speed"], actor.speed, 0);
    readNumber(json["jumpHeight"], actor.jumpHeight, 0);
    readNumber(json["velocityX"], actor.velocity.rx());
    readNumber(json["velocityY"], actor.velocity.ry());
    readWord(json["edge"], edgeWords, actor.edge);
    for (const auto &[key, field] : boundClips)
        actor.bindings.*field = clipRefNamed(atlas, json[key].toString());
    const QJsonArray keys = json["keys"].toArray();
    for (const auto &entry : keys) {
        const QJsonObject key = entry.toObject();
        KeyBinding binding{key["key"].toInt(), clipRefNamed(atlas, key["clip"].toString())};
        readWord(key["mode"], modeWords, binding.mode);
        actor.bindings.keys.append(binding);
    }
    const QJsonArray props = json["props"].toArray();
    for (const auto &entry : props) {
        const QJsonObject prop = entry.toObject();
        actor.bindings.props.append({clipRefNamed(atlas, prop["clip"].toString()),
                                     prop["point"].toString(), prop["event"].toString()});
        readNumber(prop["speed"], actor.bindings.props.last().speed);
    }
    return actor;
}

} // namespace

ClipRef clipRefNamed(const Atlas &atlas, const QString &name)
{
    const Animation *clip = name.isEmpty() ? nullptr : atlas.clipNamed(name);
    return clip ? ClipRef(clip->id) : ClipRef::named(name);
}

QString clipNameOf(const Atlas &atlas, const ClipRef &clip)
{
    const Animation *found = atlas.clips.find(clip);
    return found ? found->name : clip.name;
}

const Animation *playableClip(const Atlas &atlas, const ClipRef &clip)
{
    const Animation *found =
        clip || clip.name.isEmpty() ? atlas.clips.find(clip) : atlas.clipNamed(clip.name);
    return found && !found->frames.isEmpty() ? found : nullptr;
}

void Bindings::carryOver(const RefindClip &refind)
{
    for (const auto &[key, field] : boundClips)
        this->*field = refind(this->*field);
    for (KeyBinding &binding : keys)
        binding.clip = refind(binding.clip);
    for (PropSetup &prop : props)
        prop.clip = refind(prop.clip);
}

QJsonObject StageSetup::toJson(const Atlas &atlas) const
{
    QJsonArray list;
    for (const ActorSetup &actor : actors)
        list.append(actorToJson(actor, atlas));
    return {{"width", size.width()},
            {"height", size.height()},
            {"scale", scale},
            {"background", formatColor(background)},
            {"rate", rate},
            {"floor", hasFloor},
            {"floorHeight", floorHeight},
            {"gravity", gravity},
            {"response", responseWords[response]},
            {"actors", list}};
}

StageSetup StageSetup::fromJson(const QJsonObject &json, const Atlas &atlas)
{
    StageSetup setup;
    readNumber(json["width"], setup.size.rwidth(), 1, limits::sheetSide);
    readNumber(json["height"], setup.size.rheight(), 1, limits::sheetSide);
    readNumber(json["scale"], setup.scale, 0.001, 1000);
    setup.background = parseColor(json["background"].toString()).value_or(setup.background);
    readNumber(json["rate"], setup.rate, 1, 1000);
    setup.hasFloor = json["floor"].toBool();
    readNumber(json["floorHeight"], setup.floorHeight, 0, setup.size.height());
    readNumber(json["gravity"], setup.gravity, 0);
    readWord(json["response"], responseWords, setup.response);
    const QJsonArray list = json["actors"].toArray();
    for (const auto &entry : list) {
        if (entry.isObject() && setup.actors.size() < maxActors)
            setup.actors.append(actorFromJson(entry.toObject(), atlas));
    }
    return setup;
}

} // namespace peg
