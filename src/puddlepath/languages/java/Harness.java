// Runs a Java solution, with a new class loader for each case. The protocol is in hosts/protocol.py.
package puddlepath;

import java.io.*;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.*;
import java.math.BigDecimal;
import java.nio.file.*;
import java.util.*;

public class Harness {
    static final int MOST_PRINTS = 2000;
    static final int LONGEST_LINE = 500;  // characters of one that is sent
    static final Map<String, byte[]> classes = new TreeMap<>();
    static final List<String> call = Arrays.asList(System.getenv("PUDDLEPATH_CALL").split(" "));
    static final List<String> takes = call.subList(1, call.size());
    static final Loader kept = System.getenv("PUDDLEPATH_IN_SEQUENCE") == null ? null : new Loader();
    static OutputStream results;
    static String prefix = "";  // of the classes' names: the package of an edited copy

    static class Loader extends ClassLoader {
        Loader() { super(ClassLoader.getSystemClassLoader().getParent()); }

        @Override protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] code = classes.get(name);
            if (code == null) return super.loadClass(name, resolve);
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, code, 0, code.length);
        }
    }

    /** Lets the first prints through, then drops them, so that debug output is not "slow". */
    static class Muted extends PrintStream {
        int left = System.getenv("PUDDLEPATH_UNMUTED") == null ? MOST_PRINTS : Integer.MAX_VALUE;

        Muted() throws IOException { super(new FileOutputStream(FileDescriptor.out), true, "UTF-8"); }

        @Override public void write(byte[] bytes, int from, int length) {
            if (left > 0 && left-- > 0) super.write(bytes, from, length);
        }
        @Override public void print(String text) { if (left > 0) super.print(text); }
        @Override public void print(int number) { if (left > 0) super.print(number); }
        @Override public void println(String text) { if (left > 0) super.println(text); }
        @Override public void println() { if (left > 0) super.println(); }
        @Override public PrintStream format(String format, Object... values) {
            return left > 0 ? super.format(format, values) : this;
        }
    }

    /** Stands in for standard input, and remembers a try at reading it. */
    static class EmptyInput extends InputStream {
        static boolean wasRead;

        @Override public int read() {
            wasRead = true;
            return -1;
        }
    }

    static void send(String line) throws IOException {
        line = line.substring(0, Math.min(line.length(), LONGEST_LINE));
        results.write((line.replace('\n', ' ') + "\n").getBytes("UTF-8"));
    }

    static Method solutionIn(Class<?> type) {
        for (Method method : type.getDeclaredMethods()) {
            boolean named = method.getName().equals(call.get(0));
            if (named && fits(method.getParameterTypes()) && !Modifier.isAbstract(method.getModifiers()))
                return method;
        }
        return null;
    }

    static boolean fits(Class<?>[] types) {
        if (types.length != takes.size()) return false;
        for (int i = 0; i < types.length; i++) {
            boolean isSide = takes.get(i).equals("rows") || takes.get(i).equals("columns");
            if (isSide ? types[i].isArray() : types[i] != int[][].class) return false;
        }
        return true;
    }

    static Object[] argumentsFor(int[] numbers) {
        int[][] puddles = new int[Math.abs(numbers[2])][0];
        for (int i = 0; i < numbers[2]; i++) puddles[i] = Arrays.copyOfRange(numbers, 3 + 2 * i, 5 + 2 * i);
        Map<String, Object> known = new HashMap<>();
        known.put("columns", numbers[0]);
        known.put("rows", numbers[1]);
        known.put("puddles", puddles);
        if (takes.contains("matrix")) {
            int[][] matrix = new int[numbers[1]][numbers[0]];
            for (int[] puddle : puddles) matrix[puddle[1] - 1][puddle[0] - 1] = 1;
            known.put("matrix", matrix);
        }
        Object[] arguments = new Object[takes.size()];
        for (int i = 0; i < arguments.length; i++) arguments[i] = known.get(takes.get(i));
        return arguments;
    }

    static Object create(Class<?> type) throws Exception {
        boolean inner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Class<?> outer = type.getEnclosingClass();
        Constructor<?> maker = inner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
        maker.setAccessible(true);
        return inner ? maker.newInstance(create(outer)) : maker.newInstance();
    }

    static String solve(String owner, int[] numbers) throws Exception {
        Class<?> type = (kept == null ? new Loader() : kept).loadClass(owner);
        Method method = solutionIn(type);
        method.setAccessible(true);
        Object self = Modifier.isStatic(method.getModifiers()) ? null : create(type);
        Object result = method.invoke(self, argumentsFor(numbers));
        try {
            if (result instanceof Number) return "number 0 " + new BigDecimal(result.toString()).toBigIntegerExact();
        } catch (ArithmeticException | NumberFormatException notWhole) {
            return "other 0 " + result;
        }
        return "other 0 " + (result instanceof String ? "\"" + result + "\"" : result);
    }

    /** Names the class to call: Solution, or else a nested Solution, or else the first that has it. */
    static String ownerOfTheMethod() throws ClassNotFoundException {
        String owner = null;
        for (String name : classes.keySet()) {
            boolean isBetter = owner == null || name.equals(prefix + "Solution") || name.endsWith("$Solution");
            if (isBetter && solutionIn(new Loader().loadClass(name)) != null) owner = name;
            if ((prefix + "Solution").equals(owner)) break;
        }
        return owner;
    }

    static String describe(Throwable error) {
        while (error.getCause() != null
                && (error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError))
            error = error.getCause();
        int line = 0;
        for (StackTraceElement frame : error.getStackTrace())
            if (line == 0 && classes.containsKey(frame.getClassName())) line = frame.getLineNumber();
        return (error instanceof OutOfMemoryError ? "memory " : EmptyInput.wasRead ? "input " : "error ") + line + " " + error;
    }

    /** Reads the classes of one copy, or else of the solution, and names the one to call. */
    static String choose(File folder, int copy) throws Exception {
        File own = new File(folder, "copy" + copy);
        prefix = own.exists() ? own.getName() + "." : "";
        classes.clear();
        for (File file : (own.exists() ? own : folder).listFiles())
            if (file.isFile()) classes.put(prefix + file.getName().replace(".class", ""), Files.readAllBytes(file.toPath()));
        return ownerOfTheMethod();
    }

    public static void main(String[] arguments) throws Exception {
        List<String> cases = Files.readAllLines(Paths.get(arguments[1]));
        results = new FileOutputStream(arguments[2], true);
        System.setOut(new Muted());
        System.setErr(System.out);
        System.setIn(new EmptyInput());
        File folder = new File(arguments[0]);
        int copy = 0;
        String owner = choose(folder, copy);
        if (cases.isEmpty()) send(owner == null ? "missing" : "other 0 0 loaded");
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        for (String line : cases) {
            String[] words = line.split(" ");
            int[] numbers = new int[words.length - 1];
            for (int i = 1; i < words.length; i++) numbers[i - 1] = Integer.parseInt(words[i]);
            if (Integer.parseInt(words[0]) != copy) owner = choose(folder, copy = Integer.parseInt(words[0]));
            send("begin");
            EmptyInput.wasRead = false;
            long started = clock.getCurrentThreadCpuTime();
            String outcome;
            try {
                outcome = solve(owner, numbers);
            } catch (Throwable error) {
                outcome = describe(error);
            }
            String[] halves = outcome.split(" ", 2);
            send(halves[0] + " " + (clock.getCurrentThreadCpuTime() - started) / 1e9 + " " + halves[1]);
        }
        Runtime.getRuntime().halt(0);
    }
}
