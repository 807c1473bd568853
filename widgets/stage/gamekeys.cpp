#include "widgets/stage/gamekeys.h"

#include "core/base/tr.h"

#include <QKeyEvent>

namespace peg {

quint32 physicalKey(const QKeyEvent &event)
{
    return event.nativeScanCode() ? event.nativeScanCode() : quint32(event.key());
}

int gameKeyOf(const QKeyEvent &event)
{
#if defined(Q_OS_MACOS)
    const QList<quint32> codes{13, 0, 1, 2};
    const quint32 code = event.nativeVirtualKey();
#elif defined(Q_OS_WIN)
    const QList<quint32> codes{17, 30, 31, 32};
    const quint32 code = event.nativeScanCode();
#else
    const QList<quint32> codes{25, 38, 39, 40};
    const quint32 code = event.nativeScanCode();
#endif
    const QList<int> letters{Qt::Key_W, Qt::Key_A, Qt::Key_S, Qt::Key_D};
    if (!event.nativeScanCode() && !event.nativeVirtualKey())
        return event.key();
    if (codes.contains(code))
        return letters[codes.indexOf(code)];
    return letters.contains(event.key()) ? int(Qt::Key_unknown) : event.key();
}

QList<KeyLabel> legendOf(const Stage &stage)
{
    QList<KeyLabel> legend;
    const auto add = [&](int key, const QString &what) {
        if (key && std::ranges::count(legend, key, &KeyLabel::key) == 0)
            legend.append({key, what});
    };
    for (const Actor &actor : stage.actors()) {
        if (!actor.setup().isPlayer())
            continue;
        for (const KeyBinding &binding : actor.setup().bindings.keys) {
            if (const Animation *clip = playableClip(actor.atlas(), binding.clip))
                add(binding.key, clip->move().section(u'/', -1));
        }
        if (stage.setup().hasFloor)
            add(StageSetup::jumpKey, Tr::tr("jump"));
    }
    std::ranges::stable_partition(legend,
                                  [](const KeyLabel &b) { return b.key == StageSetup::jumpKey; });
    return legend;
}

} // namespace peg
