import java.io.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import javax.tools.*;

/**
 * Compiles and runs many programs in one JVM. Each argument is a folder with Main.java and 0.in, 1.in and so on.
 * It gets N.out and N.err for each input, or "refused" with the lines of javac's errors.
 */
public class Oracle {
  static final class Exit extends SecurityException {
    final int status;

    Exit(int status) { this.status = status; }
  }

  @SuppressWarnings("removal")
  public static void main(String[] folders) throws Exception {
    try {
      System.setSecurityManager(new SecurityManager() {
        @Override public void checkPermission(java.security.Permission permission) {}

        @Override public void checkExit(int status) {
          if (Thread.currentThread().getName().equals("program")) throw new Exit(status);
        }
      });
    } catch (UnsupportedOperationException newerJava) {
      // Then no program may call System.exit.
    }
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    StandardJavaFileManager files = javac.getStandardFileManager(null, null, null);
    for (String name : folders) {
      Path folder = Path.of(name);
      if (!compile(javac, files, folder)) continue;
      for (int i = 0; Files.exists(folder.resolve(i + ".in")); i++) if (!run(folder, i)) break;
    }
    Runtime.getRuntime().halt(0);
  }

  static boolean compile(JavaCompiler javac, JavaFileManager files, Path folder) throws IOException {
    String text = Files.readString(folder.resolve("Main.java"));
    JavaFileObject source = new SimpleJavaFileObject(URI.create("string:///Main.java"), JavaFileObject.Kind.SOURCE) {
      @Override public CharSequence getCharContent(boolean lenient) { return text; }

      @Override public boolean isNameCompatible(String name, Kind kind) { return !name.endsWith("-info"); }
    };
    DiagnosticCollector<JavaFileObject> report = new DiagnosticCollector<>();
    List<String> options = List.of("-d", folder.toString(), "-proc:none", "-XDstringConcat=inline");
    if (javac.getTask(null, files, report, options, null, List.of(source)).call()) return true;
    Files.write(folder.resolve("refused"), report.getDiagnostics().stream()
        .filter(one -> one.getKind() == Diagnostic.Kind.ERROR).map(one -> one.getLineNumber() + " " + one.getCode()).toList());
    return false;
  }

  static java.lang.reflect.Method findMain(Path folder, ClassLoader loader) throws Exception {
    java.lang.reflect.Method best = null;
    for (Path file : Files.walk(folder).filter(path -> path.toString().endsWith(".class")).sorted().toList()) {
      Class<?> type = loader.loadClass(folder.relativize(file).toString().replace(".class", "").replace('/', '.'));
      for (var method : type.getDeclaredMethods()) {
        if (method.getName().equals("main") && (best == null || type.getSimpleName().equals("Main"))) best = method;
      }
    }
    best.setAccessible(true);
    return best;
  }

  /** False if it ran out of time. */
  @SuppressWarnings("removal")
  static boolean run(Path folder, int number) throws Exception {
    byte[] input = Files.readAllBytes(folder.resolve(number + ".in"));
    for (String name : Files.readAllLines(folder.resolve("input-files"))) {
      Files.createDirectories(Path.of(name).toAbsolutePath().getParent());
      Files.write(Path.of(name), input);
    }
    System.setIn(new BufferedInputStream(new ByteArrayInputStream(input)));
    System.setOut(new PrintStream(new FileOutputStream(folder.resolve(number + ".out").toFile()), false, "UTF-8"));
    System.setErr(new PrintStream(OutputStream.nullOutputStream()));
    String[] outcome = {"time_limit"};
    Thread thread = new Thread(null, () -> {
      try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, null)) {
        findMain(folder, loader).invoke(null, (Object) new String[0]);
        outcome[0] = "";
      } catch (Throwable wrapper) {
        outcome[0] = describe(wrapper.getCause() == null ? wrapper : wrapper.getCause());
      }
    }, "program", 64 << 20);
    thread.start();
    thread.join(Long.getLong("milliseconds", 60_000));
    Files.writeString(folder.resolve(number + ".err"), outcome[0]);
    if (!thread.isAlive()) return true;
    thread.stop();
    return false;
  }

  /** The exception's class and the program's lines, innermost first. */
  static String describe(Throwable error) {
    if (error instanceof Exit exit) return exit.status == 0 ? "" : "exit " + exit.status;
    return Arrays.stream(error.getStackTrace()).filter(frame -> "Main.java".equals(frame.getFileName()) && frame.getModuleName() == null)
        .limit(3).map(frame -> " " + frame.getLineNumber()).reduce(error.getClass().getName(), String::concat);
  }
}
