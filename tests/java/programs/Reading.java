import java.io.*;
import java.util.*;

/** The first character of the input chooses how the rest is read and written. */
public class Reading {
  public static void main(String[] args) throws IOException {
    int way = System.in.read() - '0';
    if (way == 0) {
      Scanner in = new Scanner(System.in);
      System.out.println(in.nextInt() + "|" + in.nextLine() + "|" + in.nextLong() + in.hasNextInt() + in.next());
      while (in.hasNextLine()) System.out.println("[" + in.nextLine() + "]");
      in.nextInt();
    } else if (way == 1) {
      System.setIn(new FileInputStream("res/case.txt"));
      BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
      BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out));
      for (String line; (line = in.readLine()) != null; out.newLine()) {
        for (StringTokenizer words = new StringTokenizer(line); words.hasMoreTokens(); ) out.write(words.nextToken() + ";");
      }
      out.write(65);
      System.out.println("first");
      out.close();
      System.out.println("lost, since the stream is closed");
    } else if (way == 2) {
      StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
      PrintWriter out = new PrintWriter(System.out);
      while (in.nextToken() != StreamTokenizer.TT_EOF) out.println(in.ttype + " " + in.nval + " " + in.sval);
      out.flush();
      out.println("lost, since it is not flushed");
    } else {
      System.out.println(new BufferedReader(new InputStreamReader(System.in)).readLine());
      System.out.println(new BufferedReader(new InputStreamReader(System.in)).readLine());
    }
  }
}
