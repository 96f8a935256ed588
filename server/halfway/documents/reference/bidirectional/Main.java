// The 8-puzzle, solved by bidirectional BFS with Cantor ranking.
//
// Input:  the start and the goal, one per line. A board is written
//         row by row, with a dot for the blank: "1234.5678".
// Output: the fewest moves, or -1 if the goal cannot be reached.

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;

public class Main {
    // The blank can move up, down, left or right.
    static final int[] ROW_STEP = {-1, 1, 0, 0};
    static final int[] COL_STEP = {0, 0, -1, 1};
    static final int[] FACTORIAL = {1, 1, 2, 6, 24, 120, 720, 5040, 40320};
    static final int BOARD_COUNT = 362880; // 9!
    static final int UNVISITED = -1;

    // Returns the boards that are one move away.
    static List<String> neighbours(String board) {
        int blank = board.indexOf('0');
        List<String> boards = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            int row = blank / 3 + ROW_STEP[i];
            int col = blank % 3 + COL_STEP[i];
            if (0 <= row && row < 3 && 0 <= col && col < 3) {
                char[] cells = board.toCharArray();
                cells[blank] = cells[row * 3 + col];
                cells[row * 3 + col] = '0';
                boards.add(new String(cells));
            }
        }
        return boards;
    }

    // Counts the boards before this one in dictionary order.
    static int cantorRank(String board) {
        int rank = 0;
        for (int i = 0; i < 9; i++) {
            int smaller = 0;
            for (int j = i + 1; j < 9; j++) {
                if (board.charAt(j) < board.charAt(i)) smaller++;
            }
            rank += smaller * FACTORIAL[8 - i];
        }
        return rank;
    }

    // Counts the pairs of tiles that are out of order.
    static int inversions(String board) {
        int count = 0;
        for (int i = 0; i < 9; i++) {
            for (int j = i + 1; j < 9; j++) {
                char later = board.charAt(j);
                if (later != '0' && later < board.charAt(i)) count++;
            }
        }
        return count;
    }

    static int bidirectionalBfs(String start, String goal) {
        if (start.equals(goal)) return 0;
        // No move changes whether the number of inversions is even.
        if (inversions(start) % 2 != inversions(goal) % 2) return -1;

        // Side 0 grows from the start, and side 1 from the goal.
        // depth[side][rank] is a board's distance from that end.
        int[][] depth = new int[2][BOARD_COUNT];
        Arrays.fill(depth[0], UNVISITED);
        Arrays.fill(depth[1], UNVISITED);
        depth[0][cantorRank(start)] = 0;
        depth[1][cantorRank(goal)] = 0;
        List<List<String>> frontier = new ArrayList<>();
        frontier.add(Arrays.asList(start));
        frontier.add(Arrays.asList(goal));

        while (!frontier.get(0).isEmpty() && !frontier.get(1).isEmpty()) {
            // Expand one whole layer of the smaller frontier.
            int side = frontier.get(0).size() <= frontier.get(1).size() ? 0 : 1;
            int other = 1 - side;
            List<String> nextLayer = new ArrayList<>();
            for (String board : frontier.get(side)) {
                int moves = depth[side][cantorRank(board)] + 1;
                for (String neighbour : neighbours(board)) {
                    int rank = cantorRank(neighbour);
                    // The sides take turns by whole layers, so the
                    // first meeting is on a shortest path.
                    if (depth[other][rank] != UNVISITED) {
                        return moves + depth[other][rank];
                    }
                    if (depth[side][rank] == UNVISITED) {
                        depth[side][rank] = moves;
                        nextLayer.add(neighbour);
                    }
                }
            }
            frontier.set(side, nextLayer);
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        // For ranking, the blank counts as tile 0.
        String start = input.next().replace('.', '0');
        String goal = input.next().replace('.', '0');
        System.out.println(bidirectionalBfs(start, goal));
    }
}
