/** Its constructor gives back the object that it is handed, so a subclass's private fields go on that object. */
class Borrowed {
  constructor(object: object) {
    // biome-ignore lint/correctness/noConstructorReturn: that is the point of the class
    return object;
  }
}

const standIns = new WeakMap<object, object>();

/** A frozen object may take no new field, not even a private one. */
function standInFor(key: object): object {
  if (!standIns.has(key)) standIns.set(key, {});
  return standIns.get(key) as object;
}

/**
 * Remembers what is derived from an immutable value for as long as that value lives. It is kept in a private field,
 * which no copy or comparison sees. A WeakMap would hold the generator's failed tries through several collections.
 */
export function memo<Key extends object, Value>(derive: (key: Key) => Value): (key: Key) => Value {
  class Slot extends Borrowed {
    readonly #value: Value;

    constructor(holder: object, value: Value) {
      super(holder);
      this.#value = value;
    }

    static read(key: Key): Value {
      const holder = #value in key || Object.isExtensible(key) ? key : standInFor(key);
      return (#value in holder ? holder : new Slot(holder, derive(key))).#value;
    }
  }
  return Slot.read;
}
