// Compiles the edited copies of a solution, and leaves out those that have errors.
// javac writes no class while any file has one. Its second try is quick only in the same JVM.
package puddlepath;

import java.nio.charset.StandardCharsets;
import java.util.*;
import javax.tools.*;

public class CompileCopies {
    /** Takes javac's options and the .java files, and prints the name of each that compiled. */
    public static void main(String[] arguments) {
        List<String> options = new ArrayList<>(), names = new ArrayList<>();
        for (String word : arguments) (word.endsWith(".java") ? names : options).add(word);

        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = javac.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        List<JavaFileObject> copies = new ArrayList<>();
        files.getJavaFileObjectsFromStrings(names).forEach(copies::add);

        while (!copies.isEmpty()) {
            DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
            if (javac.getTask(null, files, said, options, null, copies).call()) break;
            int before = copies.size();
            for (Diagnostic<? extends JavaFileObject> each : said.getDiagnostics()) {
                if (each.getKind() == Diagnostic.Kind.ERROR) copies.remove(each.getSource());
            }
            if (copies.size() == before) return;  // the error is no copy's
        }
        for (JavaFileObject copy : copies) System.out.println("compiled " + copy.getName());
    }
}
