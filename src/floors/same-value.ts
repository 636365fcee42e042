import { isRecord } from "./file/json";

export type Fields = Readonly<Record<string, unknown>>;

export const own = (fields: Fields, name: string) => (Object.hasOwn(fields, name) ? fields[name] : undefined);

/** Whether two values would be written as the same JSON. */
export function sameValue(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((it, at) => sameValue(it, b[at]));
  if (!isRecord(a) || !isRecord(b)) return false;
  for (const name in a) if (!sameValue(a[name], own(b, name))) return false;
  for (const name in b) if (b[name] !== undefined && own(a, name) === undefined) return false;
  return true;
}
