#pragma once

#include <QtGlobal>

namespace peg {

/// Qt aborts, rather than fails, on an X11 display whose OpenGL driver is missing or broken. If it
/// is about to while this lives, the program starts over without OpenGL, and draws in software.
class GlxGuard
{
public:
    explicit GlxGuard(char **argv);
    ~GlxGuard();
    Q_DISABLE_COPY_MOVE(GlxGuard)
};

} // namespace peg
