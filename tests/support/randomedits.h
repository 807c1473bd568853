#pragma once

#include "core/document/document.h"

#include <QRandomGenerator>

namespace peg::test {

/// Makes edits of every kind that the editor has. The same seed gives the same edits.
class RandomEditor
{
public:
    explicit RandomEditor(quint32 seed) : m_random(seed) {}

    /// Selects something, and makes one edit, which may change nothing.
    void edit(Snapshot &s);

private:
    int below(qsizetype count) { return m_random.bounded(int(count)); }
    template <class List>
    auto someIds(const List &parts)
    {
        QList<decltype(parts.at(0).id)> ids;
        for (const auto &part : parts) {
            if (below(parts.size()) < 1 + below(2))
                ids.append(part.id);
        }
        return ids;
    }
    double number();
    QPointF point();
    QRect area();
    QString name();
    void editProperty(Element &element);
    void select(Snapshot &s);
    void editRegion(Atlas &atlas, RegionId id);
    void editFrame(const Animation &clip, Frame &frame);
    void editClip(Snapshot &s);
    void editShapes(Snapshot &s, const ShapeRef &owner, RegionId region);

    QRandomGenerator m_random;
    QByteArray m_clipboard;
};

} // namespace peg::test
