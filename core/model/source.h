#pragma once

#include "core/base/diagnostic.h"

#include <QStringList>

#include <memory>
#include <optional>
#include <vector>

namespace peg {

/// Where one understood element lies in the file's text.
struct SourceNode {
    enum Kind : quint8 {
        Root,
        Texture,
        Regions,
        Animations,
        Region,
        Animation,
        Frame,
        Shape,
        Event,
        Skins,
        Skin,
        Characters,
        Character,
        Cancel
    };

    Kind kind = Root;
    int line = 0;
    int begin = 0;    ///< The start tag's `<`.
    int tagEnd = 0;   ///< Just after the start tag.
    int end = 0;      ///< Just after the end tag; `tagEnd` when there is none.
    int nextNode = 0; ///< The first node that is not inside this one.
};

/// The text that an atlas was read from, kept so that what was not edited is saved unchanged.
struct Source {
    QString text;
    bool byteOrderMark = false;
    std::vector<SourceNode> nodes; ///< In document order, the root first.
    Diagnostics mistakes;          ///< In parts of the file that the model does not hold.
    int leastVersion = 1;          ///< That it stated without using anything of it.
    /// The first element or attribute that means nothing in its version, but would in the next.
    std::optional<Diagnostic> dormant;
};

/// Text that a part brought from elsewhere, and keeps until it is saved.
struct Loan {
    std::shared_ptr<const Source> source; ///< What its node counts in; null for its own atlas's.
    QStringList remarks; ///< Comments and unknown elements to write before it, or last in a root.
};

} // namespace peg
