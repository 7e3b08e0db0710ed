import java.io.*;

class Decoder {
    public static void main(String[] args) throws IOException {
        String[] parts = new BufferedReader(new InputStreamReader(System.in)).readLine().split("/");
        var out = new StringBuilder().append(parts.length - 1).append(';').append(parts[0].charAt(0));
        for (int seat = 1; seat < parts.length; seat++)
            out.append(parts[seat].isEmpty() ? ";true" : ";false;").append(parts[seat]);
        for (char letter : parts[0].substring(1).toCharArray())
            if (letter > 'Z') out.append(';').append(letter == 't');
            else out.append(';').append(letter - 'B');
        System.out.println(out);
    }
}
