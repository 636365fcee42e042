import type { Thing } from "../model";

export const isBarrier = ({ kind }: Thing): boolean => kind === "door" || kind === "panel" || kind === "cracked_wall";
