// A worker has one realm, which the program shares with the engine. So after each run, all that it has done to the
// global object and the built-in classes is undone. That uses nothing which the program could have replaced.

const { ownKeys, getOwnPropertyDescriptor, defineProperty, deleteProperty } = Reflect;
const { getPrototypeOf, setPrototypeOf, isExtensible } = Reflect;
const { is, hasOwn } = Object;

/** @param {unknown[]} roots  Classes and namespaces besides the global ones. @returns {Set<object>} */
function builtIns(roots) {
  const iterators = [[], "", new Map(), new Set(), (function* () {})()].map((source) => source[Symbol.iterator]());
  const globals = ownKeys(globalThis).map((key) => Reflect.get(globalThis, key));
  /** @type {Set<any>} */
  const found = new Set([...globals, ...roots, ...iterators.map(getPrototypeOf)].filter((one) => Object(one) === one));
  for (const object of found) {
    for (const next of [getPrototypeOf(object), getOwnPropertyDescriptor(object, "prototype")?.value]) {
      if (next) found.add(next);
    }
  }
  return found;
}

/**
 * @param {unknown[]} roots
 * @returns {() => boolean}  Restores them as they are now. False if some change cannot be undone.
 */
export function rememberBuiltIns(roots) {
  const saved = [...builtIns(roots)].map((object) => {
    const keys = ownKeys(object);
    /** @type {Record<string | symbol, PropertyDescriptor>} */
    const properties = Object.create(null);
    for (const key of keys) properties[key] = Object.assign(Object.create(null), getOwnPropertyDescriptor(object, key));
    return { object, keys, properties, parent: getPrototypeOf(object), extensible: isExtensible(object) };
  });
  return () => {
    let restored = true;
    for (let at = 0; at < saved.length; at++) {
      const { object, keys, properties, parent, extensible } = saved[at];
      if (isExtensible(object) !== extensible) restored = false;
      if (getPrototypeOf(object) !== parent && !setPrototypeOf(object, parent)) restored = false;
      const present = ownKeys(object);
      for (let index = 0; index < present.length; index++) {
        if (!(present[index] in properties) && !deleteProperty(object, present[index])) restored = false;
      }
      for (let index = 0; index < keys.length; index++) {
        const old = properties[keys[index]];
        const now = getOwnPropertyDescriptor(object, keys[index]);
        const same = now !== undefined && (hasOwn(now, "value")
          ? "value" in old && is(now.value, old.value) && now.writable === old.writable
          : now.get === old.get && now.set === old.set);
        if (!same && !defineProperty(object, keys[index], old)) restored = false;
      }
    }
    return restored;
  };
}
