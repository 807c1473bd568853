#pragma once

#include "core/document/document.h"
#include "core/formats/atlas/saveplan.h"
#include "tests/support/helpers.h"

namespace peg::test {

/// An atlas file with regions `a`, `b` and `c` on `sheet.png`, and the clips `walk` (a b c a) and
/// `idle` (b), open in a document.
struct OpenAtlas {
    explicit OpenAtlas(qint64 historyBytes = qint64(1) << 30);

    Folder folder;
    QString path;
    QByteArray original;
    Document document;
};

/// Saves as the editor does.
void save(Document &document, const QString &path);
/// An edit that moves the first region to the right.
bool nudge(Document &document, int by = 1, bool merges = false);

RegionId regionId(const Atlas &atlas, const QString &name);
QList<FrameId> frameIds(const Animation &clip, const QList<int> &indexes);
/// The names of a clip's regions, separated by spaces.
QString frameNames(const Atlas &atlas, const Animation &clip);

} // namespace peg::test
