import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.*;
import java.util.*;

/** Runs a Java program once per request (see wire.py), with its classes loaded anew each time. */
public class Warm {
    private static final int REPLY_BYTES = 40;
    private static final Map<String, byte[]> CLASSES = new HashMap<>();
    private static ByteArrayOutputStream captured;
    private static volatile byte[] stdout;
    private static volatile int status;

    /** Stands in for System.exit. Later output is dropped, as the process would be gone. */
    public static void exit(int code) {
        finish(code);
        throw new Error("exit");
    }

    private static synchronized void finish(int code) {
        if (stdout != null) return;
        stdout = captured.toByteArray();
        status = code & 0xFF;
    }

    /** Points the class file's references to System.exit at Warm.exit. */
    private static byte[] redirectExit(byte[] file) {
        ByteBuffer in = ByteBuffer.wrap(file);
        int count = in.getChar(8), end = 10;
        int[] at = new int[count];
        for (int i = 1; i < count; i++) {
            at[i] = end;
            switch (file[end]) {
                case 1: end += 3 + in.getChar(end + 1); break;  // text
                case 5: case 6: end += 9; i++; break;  // long and double take two slots
                case 7: case 8: case 16: case 19: case 20: end += 3; break;
                case 15: end += 4; break;
                default: end += 5;
            }
        }
        for (int entry : at) {
            boolean isMethod = entry > 0 && file[entry] == 10;
            if (isMethod && name(in, at, entry + 1).equals("java/lang/System") && name(in, at, entry + 3).equals("exit"))
                in.putChar(entry + 1, (char) (count + 1));
        }
        in.putChar(8, (char) (count + 2));
        return ByteBuffer.allocate(file.length + 10).put(file, 0, end)
            .put((byte) 1).putChar((char) 4).put("Warm".getBytes()).put((byte) 7).putChar((char) count)
            .put(file, end, file.length - end).array();
    }

    private static String name(ByteBuffer in, int[] at, int reference) {
        int text = at[in.getChar(at[in.getChar(reference)] + 1)];
        return new String(in.array(), text + 3, in.getChar(text + 1));
    }

    private static class Loader extends ClassLoader {
        private final String folder;

        Loader(String folder) {
            super(Warm.class.getClassLoader());
            this.folder = folder;
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            try {
                if (!CLASSES.containsKey(name))
                    CLASSES.put(name, redirectExit(Files.readAllBytes(Paths.get(folder, name.replace('.', '/') + ".class"))));
            } catch (IOException missing) {
                throw new ClassNotFoundException(name);
            }
            return defineClass(name, CLASSES.get(name), 0, CLASSES.get(name).length);
        }
    }

    private static void run(String folder, String mainClass, String[] args) throws Exception {
        int code = 0;
        Method main = new Loader(folder).loadClass(mainClass).getMethod("main", String[].class);
        main.setAccessible(true);
        try {
            main.invoke(null, (Object) args);
        } catch (InvocationTargetException | Error thrown) {
            code = 1;
        }
        Thread[] threads = new Thread[Thread.activeCount() + 1];
        Thread.enumerate(threads);
        for (Thread thread : threads)
            if (thread != null && thread != Thread.currentThread() && !thread.isDaemon()) thread.join();
        finish(code);
    }

    private static void reply(OutputStream replies, byte[] data) throws IOException {
        ByteBuffer frame = ByteBuffer.allocate(REPLY_BYTES + data.length).order(ByteOrder.LITTLE_ENDIAN);
        frame.putInt(0, status).putInt(8, data.length).position(REPLY_BYTES);
        replies.write(frame.put(data).array());
    }

    public static void main(String[] program) throws Exception {
        DataInputStream requests = new DataInputStream(new BufferedInputStream(new FileInputStream("/dev/fd/3")));
        OutputStream replies = new FileOutputStream("/dev/fd/4", true);
        reply(replies, new byte[0]);
        while (true) {
            byte[] args = new byte[Integer.reverseBytes(requests.readInt())];
            byte[] stdin = new byte[Integer.reverseBytes(requests.readInt())];
            requests.readFully(args);
            requests.readFully(stdin);
            captured = new ByteArrayOutputStream();
            stdout = null;
            System.setIn(new BufferedInputStream(new ByteArrayInputStream(stdin)));
            // Buffered as the real one is, so that a missing flush loses the same bytes.
            System.setOut(new PrintStream(new BufferedOutputStream(captured, 128), true));
            String[] words = new String(args).split("\0", -1);
            run(program[0], program[1], Arrays.copyOf(words, words.length - 1));
            reply(replies, stdout);
        }
    }
}
