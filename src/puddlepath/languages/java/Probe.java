// The recorder's probe, which follows a copy of the solution. See languages/probes/.
// It can import nothing there, so every name is written in full.
final class PuddlepathProbe {
    private static final int LONGEST = 80;
    private static final java.util.Map<Integer, Integer> hits = new java.util.HashMap<>();
    private static java.io.OutputStream log;
    private static int lines;

    // One for each primitive type, so that the wrapped expression keeps its own.
    static boolean puddlepath_probe(int number, boolean value) { send(number, value); return value; }
    static byte puddlepath_probe(int number, byte value) { send(number, value); return value; }
    static char puddlepath_probe(int number, char value) { send(number, value); return value; }
    static short puddlepath_probe(int number, short value) { send(number, value); return value; }
    static int puddlepath_probe(int number, int value) { send(number, value); return value; }
    static long puddlepath_probe(int number, long value) { send(number, value); return value; }
    static float puddlepath_probe(int number, float value) { send(number, value); return value; }
    static double puddlepath_probe(int number, double value) { send(number, value); return value; }
    static <T> T puddlepath_probe(int number, T value) { send(number, value); return value; }

    /** Writes a value, without running any of the solution's own code. */
    private static String describe(Object value) {
        if (value instanceof String || value instanceof Character) return "\"" + value + "\"";
        if (value instanceof Double || value instanceof Float) {
            double real = ((Number) value).doubleValue();
            if (real % 1 == 0) return new java.math.BigDecimal(real).toPlainString();
        }
        if (value == null || value instanceof Number || value instanceof Boolean) return "" + value;
        if (value instanceof java.util.List && ((java.util.List<?>) value).size() == 2) {
            java.util.List<?> pair = (java.util.List<?>) value;
            if (pair.get(0) instanceof Integer && pair.get(1) instanceof Integer) return "" + pair;
        }
        return "?";
    }

    private static void send(int number, Object value) {
        int before = hits.getOrDefault(number, 0);
        if (before >= PUDDLEPATH_MOST_HITS || lines >= PUDDLEPATH_MOST_LINES) return;
        hits.put(number, before + 1);
        lines++;
        String text = describe(value).replace('\n', ' ');
        try {
            if (log == null) log = new java.io.FileOutputStream("PUDDLEPATH_LOG", true);
            log.write((number + " " + (text.length() > LONGEST ? "?" : text) + "\n").getBytes("UTF-8"));
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
    }
}
