#pragma once

#include "app/cli/command.h"

namespace peg::cli {

Command infoCommand();
Command checkCommand();
Command traceCommand();
Command convertCommand();

inline QList<Command> commands()
{
    return {
        infoCommand(),
        checkCommand(),
        traceCommand(),
        convertCommand(),
    };
}

} // namespace peg::cli
