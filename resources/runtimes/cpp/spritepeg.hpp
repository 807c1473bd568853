// Reads play JSON, and plays sprites as the editor does. It needs C++17, and nothing else.

#pragma once

#include "player.hpp"
