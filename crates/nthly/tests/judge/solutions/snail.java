package baekjoon.bronze;

import java.util.Scanner;

// 달팽이는 올라가고 싶다: public class Main 이 아니어도 된다.
public class Climb {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int a = in.nextInt(), b = in.nextInt(), v = in.nextInt();
        System.out.println((int) Math.ceil((double) (v - a) / (a - b)) + 1);
    }
}
