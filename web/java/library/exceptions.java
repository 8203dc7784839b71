package java.lang;

class Throwable implements Serializable {
  private String message;
  private Throwable cause;
  // Thrown by the library. Its message may not be the JDK's, so no output may depend on it.
  protected boolean isBuiltIn;
  Throwable() {}
  Throwable(String message) { this.message = message; }
  Throwable(String message, Throwable cause) { this.message = message; this.cause = cause; }
  Throwable(Throwable cause) { this(cause == null ? null : cause.headline(), cause); }
  Throwable getCause() { return cause; }
  void printStackTrace() { System.err.print(report()); }
  String toString() { return getClass().getName() + (getMessage() == null ? "" : ": " + getMessage()); }

  String getMessage() {
    if (isBuiltIn) throw Host.refuse("the message of " + getClass().getSimpleName());
    return message;
  }

  protected String headline() {
    return isBuiltIn ? getClass().getName() + (message == null ? "" : ": " + message) : toString();
  }

  protected String report() {
    return headline() + "\n" + Host.stackTrace(this) + (cause == null ? "" : "Caused by: " + cause.report());
  }
}

class Exception extends Throwable {
  Exception() {}
  Exception(String message) { super(message); }
  Exception(String message, Throwable cause) { super(message, cause); }
  Exception(Throwable cause) { super(cause); }
}

class Error extends Throwable {
  Error() {}
  Error(String message) { super(message); }
  Error(String message, Throwable cause) { super(message, cause); }
  Error(Throwable cause) { super(cause); }
}

class RuntimeException extends Exception {
  RuntimeException() {}
  RuntimeException(String message) { super(message); }
  RuntimeException(String message, Throwable cause) { super(message, cause); }
  RuntimeException(Throwable cause) { super(cause); }
}

class IllegalArgumentException extends RuntimeException {
  IllegalArgumentException() {}
  IllegalArgumentException(String message) { super(message); }
  IllegalArgumentException(String message, Throwable cause) { super(message, cause); }
  IllegalArgumentException(Throwable cause) { super(cause); }
}

class IllegalStateException extends RuntimeException {
  IllegalStateException() {}
  IllegalStateException(String message) { super(message); }
  IllegalStateException(String message, Throwable cause) { super(message, cause); }
  IllegalStateException(Throwable cause) { super(cause); }
}

class ArithmeticException extends RuntimeException {
  ArithmeticException() {}
  ArithmeticException(String message) { super(message); }
}

class ArrayStoreException extends RuntimeException {
  ArrayStoreException() {}
  ArrayStoreException(String message) { super(message); }
}

class ClassCastException extends RuntimeException {
  ClassCastException() {}
  ClassCastException(String message) { super(message); }
}

class IndexOutOfBoundsException extends RuntimeException {
  IndexOutOfBoundsException() {}
  IndexOutOfBoundsException(String message) { super(message); }
}

class NegativeArraySizeException extends RuntimeException {
  NegativeArraySizeException() {}
  NegativeArraySizeException(String message) { super(message); }
}

class NullPointerException extends RuntimeException {
  NullPointerException() {}
  NullPointerException(String message) { super(message); }
}

class UnsupportedOperationException extends RuntimeException {
  UnsupportedOperationException() {}
  UnsupportedOperationException(String message) { super(message); }
}

class ArrayIndexOutOfBoundsException extends IndexOutOfBoundsException {
  ArrayIndexOutOfBoundsException() {}
  ArrayIndexOutOfBoundsException(String message) { super(message); }
}

class StringIndexOutOfBoundsException extends IndexOutOfBoundsException {
  StringIndexOutOfBoundsException() {}
  StringIndexOutOfBoundsException(String message) { super(message); }
}

class NumberFormatException extends IllegalArgumentException {
  NumberFormatException() {}
  NumberFormatException(String message) { super(message); }
}

class CloneNotSupportedException extends Exception {
  CloneNotSupportedException() {}
  CloneNotSupportedException(String message) { super(message); }
}

class InterruptedException extends Exception {
  InterruptedException() {}
  InterruptedException(String message) { super(message); }
}

class AssertionError extends Error {
  AssertionError() {}
  AssertionError(String message) { super(message); }
}
