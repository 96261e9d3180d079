// expect: memory
import java.util.*;
public class C {
    static int[][] choose = new int[9000][9000];
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int h = in.nextInt(), w = in.nextInt();
        System.out.println(choose[h + w - 2][h - 1]);
    }
}
