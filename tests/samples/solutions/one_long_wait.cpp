// A right solution: a table of best energies, with one long wait in place of all but a few thousand seconds.
#include <algorithm>
#include <string>
#include <vector>

using namespace std;

class JumpingOnTheGrid {
    using Energy = long long;
    static constexpr Energy nobody = -1;

    vector<string> rows;
    int height = 0;
    int width = 0;

    static int powerOf(char c) {
        if (c >= '1' && c <= '9') return c - '0';
        if (c >= 'a' && c <= 'z') return c - 'a' + 10;
        if (c >= 'A' && c <= 'Z') return c - 'A' + 36;
        return 0;
    }

    int find(char c) const {
        int cell = 0;
        while (rows[cell / width][cell % width] != c)
            ++cell;
        return cell;
    }

    vector<Energy> afterWaiting(vector<Energy> best, Energy seconds) const {
        for (int cell = 0; cell < height * width; ++cell)
            if (best[cell] != nobody) best[cell] += seconds * powerOf(rows[cell / width][cell % width]);
        return best;
    }

    vector<Energy> afterOneSecond(const vector<Energy>& best) const {
        vector<Energy> next = afterWaiting(best, 1);
        for (int cell = 0; cell < height * width; ++cell) {
            const int fromRow = cell / width;
            const int fromColumn = cell % width;
            for (const auto& [down, right] : {pair{0, 1}, {0, -1}, {1, 0}, {-1, 0}})
                for (int k = 1; k < 25 && best[cell] != nobody; ++k) {
                    const int row = fromRow + k * down;
                    const int column = fromColumn + k * right;
                    if (row < 0 || row >= height || column < 0 || column >= width) break;
                    if (rows[row][column] == '#') break;
                    const Energy left = best[cell] - k * k;
                    if (left >= 0) next[row * width + column] = max(next[row * width + column], left);
                }
        }
        return next;
    }

public:
    long long maxEnergy(vector<string> grid, int E, int T) {
        rows = std::move(grid);
        height = static_cast<int>(rows.size());
        width = static_cast<int>(rows[0].size());
        const int before = 3 * height * width;
        const int after = height * width;
        const int longWait = max(0, T - before - after);
        vector<Energy> best(height * width, nobody);
        best[find('*')] = E;
        for (int second = 0; second < T - longWait; ++second) {
            if (second == before) best = afterWaiting(best, longWait);
            best = afterOneSecond(best);
        }
        return best[find('$')];
    }
};
