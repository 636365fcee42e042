import * as v from "valibot";
import { InputError } from "../limits";
import { isRecord } from "./json";

type Step = { readonly input: unknown; readonly key: unknown; readonly value: unknown };

/**
 * Checks freshly parsed JSON against a schema whose messages say what is expected. Slips with one possible meaning
 * are mended in place, and the value itself is kept, so fields that the schema does not know survive.
 */
export function validate<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  where: () => string,
): asserts value is v.InferInput<Schema> {
  for (;;) {
    const { issues } = v.safeParse(schema, value, { abortPipeEarly: true });
    if (!issues) return;
    for (const issue of issues) {
      const path: readonly Step[] = issue.path ?? [];
      if (mend(issue, path.at(-1))) continue;
      const field = path.map(({ key }) => (typeof key === "number" ? `[${key}]` : `.${key}`)).join("");
      const subject = field ? `${where()}: "${field.replace(/^\./, "")}"` : where();
      if (issue.input === undefined) throw new InputError(`${subject} is missing.`);
      const found = JSON.stringify(issue.input);
      throw new InputError(`${subject} must be ${issue.message}, not ${found.slice(0, 40)}${found[40] ? "…" : ""}.`);
    }
  }
}

function mend(issue: v.BaseIssue<unknown>, step: Step | undefined): boolean {
  if (!step || issue.kind !== "schema") return false;
  const { input: holder, key, value } = step;
  if (value === null && isRecord(holder)) return delete holder[key as string];
  const meant = whatWasMeant(issue, value);
  if (meant === undefined) return false;
  (holder as Record<string, unknown>)[key as string] = meant;
  return true;
}

function whatWasMeant({ type, expected }: v.BaseIssue<unknown>, value: unknown): unknown {
  if (typeof value === "number") return type === "string" ? String(value) : undefined;
  if (typeof value !== "string") return undefined;
  const plain = value.trim().toLowerCase();
  if (type === "array") return [value];
  if (type === "picklist") return plain !== value && expected?.includes(`"${plain}"`) ? plain : undefined;
  if (type === "boolean") return plain === "true" || plain === "false" ? plain === "true" : undefined;
  if (type === "number" || type === "literal") return /^-?\d{1,15}(\.\d+)?$/.test(plain) ? Number(plain) : undefined;
  return undefined;
}
