const isText = ({ type }: File) => type === "application/json" || type.startsWith("text/");

/** The file as this browser's share sheet will take it, if it will. */
export function shareableAs(file: File): File | undefined {
  if (!navigator.canShare?.({ files: [file] })) return undefined;
  // Chromium, which alone has `userAgentData`, says that it can share any file and then refuses most types.
  if (!("userAgentData" in navigator) || /^(image|text)\//.test(file.type)) return file;
  return isText(file) ? new File([file], `${file.name}.txt`, { type: "text/plain" }) : undefined;
}

const DOWNLOAD_MS = 60_000;

export function downloadFile(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  // Safari asks before it downloads, and reads the address only then.
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

export const isCopyable = (file: File): boolean => isText(file) || (file.type === "image/png" && !!navigator.clipboard);

export async function copyFile(file: File): Promise<void> {
  const type = isText(file) ? "text/plain" : file.type;
  if (navigator.clipboard)
    return navigator.clipboard.write([new ClipboardItem({ [type]: file.slice(0, file.size, type) })]);
  // A plain-HTTP address has no clipboard object, only the old command that copies a selection.
  const focused = document.activeElement as HTMLElement;
  const field = Object.assign(document.createElement("textarea"), {
    value: await file.text(),
    readOnly: true,
    className: "unseen",
  });
  // The browser copies the text as it is laid out, so runs of spaces must not collapse.
  field.style.whiteSpace = "pre";
  document.body.append(field);
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  focused.focus();
  if (!isCopied) throw new Error("the browser refused to copy");
}
