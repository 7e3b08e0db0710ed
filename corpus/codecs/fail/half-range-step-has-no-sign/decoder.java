import java.io.*;

class Decoder {
    public static void main(String[] args) throws IOException {
        var in = new DataInputStream(System.in);
        var out = new StringBuilder();
        int head = in.read(), money = 1500;
        out.append(head / 8).append(';').append(head % 8).append(';');
        for (int seat = 0; seat < head / 8; seat++) {
            boolean bankrupt = in.readBoolean();
            out.append(bankrupt).append(';');
            if (bankrupt) continue;
            int step = in.readUnsignedShort();
            money = (char) (money + (step % 2 == 1 ? -(step / 2) : step / 2));
            out.append(money).append(';');
            for (int left = 3; left-- > 0; ) out.append(in.readByte()).append(';');
        }
        for (int at = 0; at < 116; at++)
            (at < 84 && at % 3 == 1 ? out.append(in.readBoolean()) : out.append(in.readByte()))
                .append(';');
        System.out.println(out);
    }
}
