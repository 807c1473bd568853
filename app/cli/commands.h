#pragma once

#include "app/cli/command.h"

namespace peg::cli {

Command infoCommand();
Command checkCommand();
Command traceCommand();
Command sparCommand();
Command attacksCommand();
Command diffCommand();
Command conformCommand();
Command runtimeCommand();
Command convertCommand();
Command renderCommand();
Command sliceCommand();
Command packCommand();
Command alignCommand();
Command buildCommand();
Command mergeCommand();
Command followCommand();
Command trackCommand();

inline QList<Command> commands()
{
    // clang-format off
    return {
        infoCommand(),
        checkCommand(),
        traceCommand(),
        convertCommand(),
        sliceCommand(),
        packCommand(),
        alignCommand(),
        renderCommand(),
        sparCommand(),
        attacksCommand(),
        followCommand(),
        buildCommand(),
        mergeCommand(),
        trackCommand(),
        runtimeCommand(),
        conformCommand(),
        diffCommand(),
    };
    // clang-format on
}

} // namespace peg::cli
