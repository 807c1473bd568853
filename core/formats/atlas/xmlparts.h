#pragma once

#include "core/model/attributes.h"

#include <functional>

namespace peg {

/// The model seen as XML. Children are made on demand, so a large atlas is never held twice.
struct XmlPart {
    struct Child {
        SourceNode::Kind kind;
        int node;
        std::function<XmlPart()> make;
        const Source *source = nullptr; ///< What `node` counts in.
        QString remark;                 ///< Text to write as it is, in place of an element.
    };

    QString tag;
    std::optional<Attributes> attributes; ///< None for a tag whose attributes the model lacks.
    std::vector<Child> children;
    std::optional<QString> text;
};

/// Calls `use` on the root, whose children can be made only until it returns.
QString withXmlOf(const Atlas &atlas, const std::function<QString(const XmlPart &)> &use);

} // namespace peg
