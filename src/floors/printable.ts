/** Text from a file on one line, unable to send a terminal commands. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, " ");
