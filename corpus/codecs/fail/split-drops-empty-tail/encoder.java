import java.io.*;

/** The board as letters, then a record for each seat. A bankrupt player's record is empty. */
class Encoder {
    public static void main(String[] args) throws IOException {
        String[] words = new BufferedReader(new InputStreamReader(System.in)).readLine().split(";");
        var out = new StringBuilder(words[1]);
        int board = words.length - 116;
        for (int at = board; at < words.length; at++)
            out.append(words[at].length() > 3 ? words[at].charAt(0)
                                              : (char) ('B' + Integer.parseInt(words[at])));
        for (int at = 2; at < board; ) {
            out.append('/');
            if (words[at++].equals("false"))
                out.append(String.join(";", words[at++], words[at++], words[at++], words[at++]));
        }
        System.out.print(out);
    }
}
