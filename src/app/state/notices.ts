import { create } from "zustand";
import { InputError } from "../../floors/limits";

export interface Action {
  readonly label: string;
  run(): void;
}

interface Notice {
  readonly id: string;
  readonly message: string;
  readonly tone?: "error";
  readonly action?: Action;
  /** It stays until it is dismissed. Errors always do. */
  readonly stays?: boolean;
}

const SHOWN_MS = 3000;
const READING_MS_A_LETTER = 60;
const SHOWN_WITH_ACTION_MS = 7000;

export const useNotices = create<{ notices: readonly Notice[] }>(() => ({ notices: [] }));

const removeNotices = (isGone: (notice: Notice) => boolean) =>
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => !isGone(notice)) }));

export const dismiss = (id: string): void => removeNotices((notice) => notice.id === id);

/** Shows a line of text. It takes the place of the last one, unless either has an `id` of its own. */
export function notify(message: string, options: Partial<Omit<Notice, "message">> = {}): void {
  const notice = { id: "", ...options, message };
  dismiss(notice.id);
  useNotices.setState(({ notices }) => ({ notices: [...notices, notice] }));
  if (notice.stays || notice.tone === "error") return;
  const time = Math.max(notice.action ? SHOWN_WITH_ACTION_MS : SHOWN_MS, message.length * READING_MS_A_LETTER);
  setTimeout(() => removeNotices((shown) => shown === notice), time);
}

export const notifyError = (error: unknown): void =>
  notify(error instanceof Error ? error.message : String(error), { tone: "error" });

/** Runs work that may refuse the user's input, and shows the refusal. False if it did. */
export function attempt(work: () => void): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    notifyError(error);
    return false;
  }
}
