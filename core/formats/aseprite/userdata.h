#pragma once

#include "core/model/atlas.h"

namespace peg::aseprite {

class Fields;

/// What an artist typed into a part's User Data, and what scripts put there.
struct UserData {
    QString text;
    Properties properties; ///< Nested ones are called `outer.inner`, and a list's `list.1`.

    /// How much text it adds to each part that carries it.
    qint64 length() const;
};

/// Reads a chunk into `data`. What came before an Error is kept.
void readUserData(Fields chunk, UserData &data);

/// Gives a part the properties, and each `name=value` of the text. Other text becomes `data`.
void addProperties(Element &part, SourceNode::Kind kind, const UserData &data);
/// The events that a cel's text names, which are taken out of it.
QStringList takeEvents(UserData &data);

} // namespace peg::aseprite
