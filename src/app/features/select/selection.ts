import { create } from "zustand";
import type { Area } from "../../../floors/area/area";
import type { Lifted } from "../../../floors/area/carry";
import type { Sheet } from "../../../floors/model";

export interface Selection {
  readonly level: number;
  readonly area: Area;
  /** The floor as this selection left it. Any other change to the floor ends the selection. */
  readonly sheet: Sheet;
  /** Once it has moved. Every later move starts from the same floor without it, so passing over a room leaves no hole. */
  readonly lifted?: Lifted;
}

export const useSelection = create<{ readonly selection?: Selection }>(() => ({}));
