#pragma once

#include "core/stage/stage.h"
#include "tests/support/helpers.h"

namespace peg::test {

/// The clips that the stage's tests play with.
struct StageCast {
    /// `plain` is 20x20 with no origin. `man` has a body from -5 to 5 and its origin at the feet.
    static Atlas cast()
    {
        const auto clip = [](const QByteArray &name, const QByteArray &frames) {
            return "<Animation name='" + name + "' delay='50'>" + frames + "</Animation>";
        };
        const QByteArray man = "<Frame region='man'/>";
        const QByteArray blow = "<Frame region='man'><Box name='hit' x='20' y='8' width='16' "
                                "height='4' damage='12'/></Frame>";
        return test::atlasFrom(
            "<Region name='plain' width='20' height='20'/>"
            "<Region name='inset' width='20' height='20'>"
            "<Box name='body' x='4' y='4' width='12' height='12'/></Region>"
            "<Region name='ball' width='20' height='20' originX='10' originY='10'>"
            "<Circle name='body' x='10' y='10' radius='10'/></Region>"
            "<Region name='odd' x='40' width='18' height='32' sourceWidth='32' sourceHeight='32' "
            "trimX='7' originX='10' originY='32'>"
            "<Box name='body' x='8' y='2' width='16' height='30'/></Region>"
            "<Region name='man' width='32' height='32' originX='16' originY='32'>"
            "<Box name='body' x='11' width='10' height='32'/></Region>",
            clip("plain", "<Frame region='plain'/>") + clip("inset", "<Frame region='inset'/>") +
                clip("ball", "<Frame region='ball'/>") + clip("odd", "<Frame region='odd'/>") +
                clip("dash", "<Frame region='man' moveX='6'/>") + clip("hero/idle", man) +
                clip("hero/walk", man) + clip("hero/jump", man) + clip("hero/block", man) +
                clip("hero/die", man + man) + clip("hero/hurt", man) +
                clip("hero/swing", "<Frame region='man'><Event name='whoosh' volume='2'/></Frame>" +
                                       blow + blow + man + blow) +
                clip("slime/idle", man) + clip("slime/walk", man) + clip("slime/hurt", man + man));
    }
    static ClipRef bound(const QString &name, const Atlas &atlas = cast())
    {
        return clipRefNamed(atlas, name);
    }
    static void run(Stage &stage, int steps, const StageInput &input = {})
    {
        for (int i = 0; i < steps; ++i)
            stage.step(input);
    }
    static QString playing(const Stage &stage, int actor = 0)
    {
        return stage.actors()[actor].player().clip().name;
    }
};

} // namespace peg::test
