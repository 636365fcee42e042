import { InputError } from "../../../floors/limits";

/** Stores text on this device, or throws `refusal`. */
export function keep(key: string, text: string, refusal: string): void {
  try {
    localStorage.setItem(key, text);
  } catch {
    throw new InputError(refusal);
  }
}
