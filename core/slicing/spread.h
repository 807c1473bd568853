#pragma once

#include <algorithm>
#include <cmath>

namespace peg {

/// The mean and the standard deviation of some numbers.
struct Spread {
    int count = 0;
    double sum = 0;
    double squares = 0;

    void add(double value) { *this = {count + 1, sum + value, squares + value * value}; }
    double mean() const { return count == 0 ? 0 : sum / count; }
    double deviation() const
    {
        return count < 2 ? 0 : std::sqrt(std::max(0.0, squares - sum * sum / count) / (count - 1));
    }
};

} // namespace peg
