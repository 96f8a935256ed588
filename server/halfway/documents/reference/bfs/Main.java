// The 8-puzzle, solved by breadth-first search.
//
// Input:  the start and the goal, one per line. A board is written
//         row by row, with a dot for the blank: "1234.5678".
// Output: the fewest moves, or -1 if the goal cannot be reached.

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    // The blank can move up, down, left or right.
    static final int[] ROW_STEP = {-1, 1, 0, 0};
    static final int[] COL_STEP = {0, 0, -1, 1};

    // Returns the boards that are one move away.
    static List<String> neighbours(String board) {
        int blank = board.indexOf('.');
        List<String> boards = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            int row = blank / 3 + ROW_STEP[i];
            int col = blank % 3 + COL_STEP[i];
            if (0 <= row && row < 3 && 0 <= col && col < 3) {
                char[] cells = board.toCharArray();
                cells[blank] = cells[row * 3 + col];
                cells[row * 3 + col] = '.';
                boards.add(new String(cells));
            }
        }
        return boards;
    }

    static int bfs(String start, String goal) {
        if (start.equals(goal)) return 0;
        // A board has been visited if it has a depth.
        Map<String, Integer> depth = new HashMap<>();
        Queue<String> queue = new ArrayDeque<>();
        depth.put(start, 0);
        queue.add(start);
        while (!queue.isEmpty()) {
            String board = queue.remove();
            int moves = depth.get(board);
            for (String neighbour : neighbours(board)) {
                if (!depth.containsKey(neighbour)) {
                    depth.put(neighbour, moves + 1);
                    queue.add(neighbour);
                    if (neighbour.equals(goal)) return moves + 1;
                }
            }
        }
        // Every board that the start can reach has been tried.
        return -1;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        String start = input.next();
        String goal = input.next();
        System.out.println(bfs(start, goal));
    }
}
