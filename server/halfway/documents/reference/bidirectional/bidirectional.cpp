// The 8-puzzle, solved by bidirectional BFS with Cantor ranking.
//
// Input:  the start and the goal, one per line. A board is written
//         row by row, with a dot for the blank: "1234.5678".
// Output: the fewest moves, or -1 if the goal cannot be reached.

#include <algorithm>
#include <iostream>
#include <string>
#include <utility>
#include <vector>
using namespace std;

// The blank can move up, down, left or right.
const int ROW_STEP[4] = {-1, 1, 0, 0};
const int COL_STEP[4] = {0, 0, -1, 1};
const int FACTORIAL[9] = {1, 1, 2, 6, 24, 120, 720, 5040, 40320};
const int BOARD_COUNT = 362880;  // 9!
const int UNVISITED = -1;

// Returns the boards that are one move away.
vector<string> neighbours(const string& board) {
    int blank = (int)board.find('0');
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

// Counts the boards before this one in dictionary order.
int cantorRank(const string& board) {
    int rank = 0;
    for (int i = 0; i < 9; i++) {
        int smaller = 0;
        for (int j = i + 1; j < 9; j++) {
            if (board[j] < board[i]) smaller++;
        }
        rank += smaller * FACTORIAL[8 - i];
    }
    return rank;
}

// Counts the pairs of tiles that are out of order.
int inversions(const string& board) {
    int count = 0;
    for (int i = 0; i < 9; i++) {
        for (int j = i + 1; j < 9; j++) {
            if (board[j] != '0' && board[j] < board[i]) count++;
        }
    }
    return count;
}

int bidirectionalBfs(const string& start, const string& goal) {
    if (start == goal) return 0;
    // No move changes whether the number of inversions is even.
    if (inversions(start) % 2 != inversions(goal) % 2) return -1;

    // Side 0 grows from the start, and side 1 from the goal.
    // depth[side][rank] is a board's distance from that end.
    vector<vector<int>> depth(2, vector<int>(BOARD_COUNT, UNVISITED));
    depth[0][cantorRank(start)] = 0;
    depth[1][cantorRank(goal)] = 0;
    vector<string> frontier[2] = {{start}, {goal}};

    while (!frontier[0].empty() && !frontier[1].empty()) {
        // Expand one whole layer of the smaller frontier.
        int side = frontier[0].size() <= frontier[1].size() ? 0 : 1;
        int other = 1 - side;
        vector<string> nextLayer;
        for (const string& board : frontier[side]) {
            int moves = depth[side][cantorRank(board)] + 1;
            for (const string& neighbour : neighbours(board)) {
                int rank = cantorRank(neighbour);
                // The sides take turns by whole layers, so the
                // first meeting is on a shortest path.
                if (depth[other][rank] != UNVISITED) {
                    return moves + depth[other][rank];
                }
                if (depth[side][rank] == UNVISITED) {
                    depth[side][rank] = moves;
                    nextLayer.push_back(neighbour);
                }
            }
        }
        frontier[side] = nextLayer;
    }
    return -1;
}

int main() {
    string start, goal;
    cin >> start >> goal;
    // For ranking, the blank counts as tile 0.
    replace(start.begin(), start.end(), '.', '0');
    replace(goal.begin(), goal.end(), '.', '0');
    cout << bidirectionalBfs(start, goal) << "\n";
    return 0;
}
