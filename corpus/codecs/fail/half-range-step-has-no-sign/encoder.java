import java.io.*;
import java.util.*;

/** Money is the step from the player before, wrapped to a short, as a sign and 15 bits. */
class Encoder {
    public static void main(String[] args) throws IOException {
        String line = new BufferedReader(new InputStreamReader(System.in)).readLine();
        var words = new StringTokenizer(line.replace("true", "1").replace("false", "0"), ";");
        var out = new DataOutputStream(System.out);
        int seats = Integer.parseInt(words.nextToken()), last = 1500;
        out.write(seats * 8 + Integer.parseInt(words.nextToken()));
        while (seats-- > 0) {
            boolean bankrupt = words.nextToken().equals("1");
            out.writeBoolean(bankrupt);
            if (bankrupt) continue;
            int money = Integer.parseInt(words.nextToken());
            short step = (short) (money - last);
            out.writeShort(Math.abs(step) << 1 | (step < 0 ? 1 : 0));
            last = money;
            for (int left = 3; left-- > 0; ) out.write(Integer.parseInt(words.nextToken()));
        }
        while (words.hasMoreTokens()) out.write(Integer.parseInt(words.nextToken()));
        out.flush();
    }
}
