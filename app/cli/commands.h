#pragma once

#include "app/cli/command.h"

namespace peg::cli {

Command infoCommand();
Command checkCommand();
Command traceCommand();
Command convertCommand();
Command sliceCommand();

inline QList<Command> commands()
{
    return {
        infoCommand(), checkCommand(), traceCommand(), convertCommand(), sliceCommand(),
    };
}

} // namespace peg::cli
