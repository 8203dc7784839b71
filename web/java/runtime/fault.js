/** A Java exception that JavaScript raises. It becomes an object of its class when it meets translated code. */
export class Fault {
  /** @param {string} name one that internal.Launcher knows @param {string | null} message */
  constructor(name, message) {
    this.name = name;
    this.message = message;
  }
}
