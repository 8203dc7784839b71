// Editors add imports that a program never uses. One of a class that the JDK has does no harm, though the library
// lacks it. tests/java/ checks this list with javac.

/** @type {Record<string, string>} */
const CLASSES = {
  "java.awt": "Color Container Dimension Font Frame Graphics Image Label Paint Panel Rectangle Robot Shape Window",
  "java.awt.datatransfer": "StringSelection SystemFlavorMap",
  "java.awt.event": "ActionEvent ItemEvent KeyEvent",
  "java.awt.geom": "Area Line2D Point2D",
  "java.awt.image": "AreaAveragingScaleFilter BufferedImage BufferedImageFilter BufferedImageOp",
  "java.awt.print": "Book Pageable Printable PrinterException PrinterGraphics PrinterJob",
  "java.io": `BufferedInputStream BufferedOutputStream ByteArrayInputStream CharArrayReader Console DataInput
    DataInputStream DataOutputStream FilterInputStream IOError ObjectInputStream ObjectInputStream.GetField
    ObjectOutputStream ObjectOutputStream.PutField PipedInputStream StringReader StringWriter`,
  "java.lang.reflect": "Constructor Field Member Method Parameter Type",
  "java.math": "BigDecimal BigInteger MathContext RoundingMode",
  "java.net": "InetAddress Inet4Address Socket URL",
  "java.nio": "Buffer BufferOverflowException BufferUnderflowException ByteBuffer CharBuffer IntBuffer",
  "java.nio.file": "Files Path Paths",
  "java.security": "Key KeyPair KeyStore KeyStore.Entry Signature",
  "java.sql": "Array Connection Date ResultSet SQLException SQLOutput Statement Struct Time Timestamp",
  "java.text": "DateFormat DecimalFormat NumberFormat ParseException SimpleDateFormat",
  "java.time": "Duration Instant LocalDate LocalDateTime LocalTime Month Year",
  "java.util": `AbstractMap AbstractQueue Base64 BitSet Calendar Currency Date Dictionary EnumMap Enumeration Formatter
    Hashtable Locale Properties Random Spliterator Timer UUID WeakHashMap`,
  "java.util.concurrent": `ArrayBlockingQueue BlockingDeque BlockingQueue Callable ConcurrentHashMap
    ConcurrentLinkedDeque ConcurrentLinkedQueue CountDownLatch DelayQueue ExecutionException LinkedBlockingDeque
    LinkedBlockingQueue LinkedTransferQueue PriorityBlockingQueue SynchronousQueue TimeUnit`,
  "java.util.concurrent.atomic": "AtomicBoolean AtomicInteger AtomicLong AtomicReference",
  "java.util.regex": "MatchResult Matcher Pattern",
  "javax.management": "Query",
  "javax.swing": "Box Icon InputMap JFrame Spring",
  "javax.swing.text": "Position Segment",
  "org.w3c.dom": "Node NodeList",
};

export const JDK_CLASSES = new Set(
  Object.entries(CLASSES).flatMap(([path, names]) => names.split(/\s+/).map((name) => `${path}.${name}`)),
);

/** None has a class with the name of one in the library, so importing all of it makes no name ambiguous. */
export const JDK_PACKAGES = new Set([
  "java.math",
  "java.text",
  "java.time",
  "java.util.concurrent",
  "java.util.regex",
]);
