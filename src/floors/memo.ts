/** Remembers what is derived from an immutable value for as long as that value lives. */
export function memo<Key extends object, Value>(derive: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, derive(key));
    return known.get(key) as Value;
  };
}
