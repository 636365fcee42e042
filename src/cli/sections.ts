import type { Section } from "../checks/report";

/** Names come from files, and must not be able to send the terminal commands. */
const printable = (text: string) => text.replace(/\p{Cc}/gu, " ");

export const sectionsText = (heading: string, sections: readonly Section[]): string =>
  [[heading], ...sections.map(({ title, lines }) => [title, ...lines.map((line) => `  ${line}`)])]
    .map((lines) => `${lines.map(printable).join("\n")}\n`)
    .join("\n");
