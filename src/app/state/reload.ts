import { flushSaves } from "../features/saving/session";
import { notifyError } from "./notices";

/** The page never reloads over unsaved work. */
export const reloadAfterSaving = (): void => void flushSaves().then(() => location.reload(), notifyError);
