// Random Java for the fuzz tests.

/** Gives a function that picks one item of a list. */
export function seeded(seed) {
  let state = seed;
  return (items) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return items[Math.floor((state / 2 ** 32) * items.length)];
  };
}

const LITERALS = {
  int: ["0", "1", "-1", "7", "33", "65536", "2147483647", "-2147483648"],
  long: ["0L", "-3L", "4294967296L", "9007199254740991L", "-9007199254740993L", "0x7fffffffffffffffL", "1L<<63"],
  char: ["'a'", "'\\0'", "'\\uffff'"],
  byte: ["(byte)-128", "(byte)5"],
  short: ["(short)32767", "(short)-2"],
  float: ["0.1f", "-0f", "16777217f", "3e38f"],
  double: ["0.5", "-2.75", "1e19", "0.0/0", "1e-7"],
};
const TYPES = Object.keys(LITERALS);
const INTEGERS = TYPES.slice(0, 5);

/** A program that prints many expressions over all the numeric types, both constant and not. */
export function randomArithmetic(pick) {
  const variable = (type) => pick([`${type}0`, `${type}1`, `${type}s[${pick([0, 1])}]`]);
  const link = (operand) =>
    pick(["(int0)", "-int1++", "(int) long0--", "~ints[0]", operand]) + pick([" + ", " - ", " * ", " >> ", " & "]);
  function expression(types, depth) {
    const type = pick(types);
    if (depth === 0) return pick([variable(type), `(${pick(LITERALS[type])})`]);
    const [same, whole, any] = [types, INTEGERS, TYPES].map((some) => () => expression(some, depth - 1));
    return pick([
      () => `(${same()} ${pick(["+", "-", "*", "/", "%"])} ${same()})`,
      () => `(${whole()} ${pick(["&", "|", "^", "<<", ">>", ">>>"])} ${whole()})`,
      () => `((${type}) ${any()})`,
      // Precedence, where the grammar has faults.
      () => `(${link(whole())}${link(whole())}${link(whole())}1)`,
      () => pick([`(- ${same()})`, `(~${whole()})`, `${variable(type)}++`, `(--${variable(type)})`]),
      () => `(${any()} ${pick(["<", "==", ">="])} ${any()} ? ${same()} : ${same()})`,
      () => `(${variable(type)} ${pick(["+=", "-=", "*=", "/="])} ${any()})`,
      () => `Math.${pick(["max", "min"])}(${same()}, ${same()})`,
    ])();
  }
  const literal = (type) => pick(LITERALS[type]);
  const declarations = TYPES.map(
    (type) => `${type} ${type}0 = ${literal(type)}, ${type}s[] = {${literal(type)}, ${literal(type)}};`,
  );
  const statements = Array.from(
    { length: 120 },
    () => `try { show(${expression(TYPES, pick([1, 2, 3]))}); } catch (ArithmeticException e) { show('/'); }`,
  );
  // Java 17 prints a few doubles with a digit too many, so their bits are compared.
  return `class Main {
    ${TYPES.map((type) => `static ${type} ${type}1 = ${literal(type)};`).join(" ")}
    static void show(Object x) {
      System.out.println(x.getClass().getName() + " " + (x instanceof Double || x instanceof Float ? x.hashCode()
          : x instanceof Character c ? (Object) (int) c : x));
    }
    public static void main(String[] args) { ${declarations.join(" ")}\n${statements.join("\n")} }
  }`;
}

/** The program with one token or line dropped, doubled or replaced. */
export function mutant(text, pick) {
  const parts = text.split(pick([/(\w+|\S)/, /(\w+|\S)/, /(\w+)/, /(.+)/]));
  const places = parts.flatMap((_, i) => (i % 2 ? i : []));
  const at = pick(places);
  const near = pick(places.filter((i) => Math.abs(i - at) < 60));
  parts[at] = pick([
    "",
    `${parts[at]} ${parts[at]}`,
    parts[near],
    parts[near],
    parts[pick(places)],
    `${parts[near]} ${parts[at]}`,
  ]);
  return parts.join("");
}
