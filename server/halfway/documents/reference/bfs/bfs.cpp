// The 8-puzzle, solved by breadth-first search.
//
// Input:  the start and the goal, one per line. A board is written
//         row by row, with a dot for the blank: "1234.5678".
// Output: the fewest moves, or -1 if the goal cannot be reached.

#include <iostream>
#include <queue>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>
using namespace std;

// The blank can move up, down, left or right.
const int ROW_STEP[4] = {-1, 1, 0, 0};
const int COL_STEP[4] = {0, 0, -1, 1};

// Returns the boards that are one move away.
vector<string> neighbours(const string& board) {
    int blank = (int)board.find('.');
    vector<string> boards;
    for (int i = 0; i < 4; i++) {
        int row = blank / 3 + ROW_STEP[i];
        int col = blank % 3 + COL_STEP[i];
        if (0 <= row && row < 3 && 0 <= col && col < 3) {
            string moved = board;
            swap(moved[blank], moved[row * 3 + col]);
            boards.push_back(moved);
        }
    }
    return boards;
}

int bfs(const string& start, const string& goal) {
    if (start == goal) return 0;
    // A board has been visited if it has a depth.
    unordered_map<string, int> depth;
    queue<string> frontier;
    depth[start] = 0;
    frontier.push(start);
    while (!frontier.empty()) {
        string board = frontier.front();
        frontier.pop();
        int moves = depth[board];
        for (const string& neighbour : neighbours(board)) {
            if (depth.count(neighbour) == 0) {
                depth[neighbour] = moves + 1;
                frontier.push(neighbour);
                if (neighbour == goal) return moves + 1;
            }
        }
    }
    // Every board that the start can reach has been tried.
    return -1;
}

int main() {
    string start, goal;
    cin >> start >> goal;
    cout << bfs(start, goal) << "\n";
    return 0;
}
