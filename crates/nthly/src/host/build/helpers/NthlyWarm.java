import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Scanner;

/**
 * With no arguments, does what any solution does to start. With a folder and a class, runs that class
 * on one input after another, and halts at anything but a plain end.
 */
final class NthlyWarm {
    static final int MOST_OUTPUT_BYTES = 1 << 16;

    public static void main(String[] arguments) throws Exception {
        new Scanner("1").nextInt();
        if (arguments.length == 0) return;
        DataInputStream requests = new DataInputStream(System.in);
        DataOutputStream replies = new DataOutputStream(new BufferedOutputStream(System.out));
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> Runtime.getRuntime().halt(1));
        URL[] classes = {new File(arguments[0]).toURI().toURL()};
        for (byte[] output = {}; ; ) {
            replies.writeBytes("nthly");
            replies.writeInt(output.length);
            replies.write(output);
            replies.flush();
            byte[] input = new byte[requests.readInt()];
            requests.readFully(input);
            output = run(classes, arguments[1], input);
        }
    }

    static byte[] run(URL[] classes, String name, byte[] input) throws Exception {
        ByteArrayOutputStream output = new ByteArrayOutputStream() {
            @Override
            public void write(byte[] bytes, int start, int length) {
                if (count + length > MOST_OUTPUT_BYTES) Runtime.getRuntime().halt(1);
                super.write(bytes, start, length);
            }
        };
        System.setIn(new ByteArrayInputStream(input));
        // As with the real one, what is left in the buffer at the end is lost.
        System.setOut(new PrintStream(new BufferedOutputStream(output), true, "UTF-8"));
        // Its parent has only the JDK's classes, so the solution's static fields start afresh.
        try (URLClassLoader loader = new URLClassLoader(classes, ClassLoader.getSystemClassLoader().getParent())) {
            Method entry = Class.forName(name, false, loader).getMethod("main", String[].class);
            entry.setAccessible(true);
            entry.invoke(null, (Object) new String[0]);
            joinOtherThreads();
        }
        return output.toByteArray();
    }

    static void joinOtherThreads() throws InterruptedException {
        for (Thread[] threads = new Thread[2]; Thread.enumerate(threads) > 1; ) {
            Thread other = threads[threads[0] == Thread.currentThread() ? 1 : 0];
            if (other.isDaemon()) Runtime.getRuntime().halt(1);
            other.join();
        }
    }
}
