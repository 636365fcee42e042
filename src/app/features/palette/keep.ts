import { InputError } from "../../../floors/limits";

/** Stores text on this device, or says that it could not. */
export function keep(key: string, text: string): void {
  try {
    localStorage.setItem(key, text);
  } catch {
    throw new InputError("This browser has no room left to keep it. Delete a stamp or use a smaller palette.");
  }
}
