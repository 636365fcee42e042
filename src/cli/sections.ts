import type { Section } from "../checks/report";
import { printable } from "../floors/printable";

export const sectionsText = (heading: string, sections: readonly Section[]): string =>
  [[heading], ...sections.map(({ title, lines }) => [title, ...lines.map((line) => `  ${line}`)])]
    .map((lines) => `${lines.map(printable).join("\n")}\n`)
    .join("\n");
