#include "core/document/session.h"

namespace peg {

struct Session::Parts {
};

Session::~Session() = default;

} // namespace peg
