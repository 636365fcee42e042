/** What the app and `undercroft serve` say to each other. The requests are listed in docs/sync.md. */

export const DUNGEON_SUFFIX = ".dungeon.json";

export const HEADERS = {
  /** On a write: the revision that it holds, which the server keeps as a receipt. */
  revision: "Undercroft-Revision",
  /** On a read: which of the revisions in the query's `sent` has a receipt. */
  landed: "Undercroft-Landed",
  /** On a read: `app` if the bytes came through the server, `outside` if from an editor, git or a command. */
  writer: "Undercroft-Writer",
} as const;

export interface ListedFile {
  readonly name: string;
  /** The hash of the bytes on disk. */
  readonly etag: string;
}

export interface Listing {
  /** Tells this folder from any other that is served at the same address. */
  readonly folder: string;
  readonly name: string;
  readonly files: readonly ListedFile[];
  readonly palette?: ListedFile;
}

export interface ServedFile {
  readonly bytes: Uint8Array;
  readonly etag: string;
  readonly byApp: boolean;
  readonly landed?: string;
}

/** A served folder, whether reached over HTTP or on disk. */
export interface Folder {
  list(): Promise<Listing>;
  /** Gives nothing if there is no such file. */
  read(name: string, sent: readonly string[]): Promise<ServedFile | undefined>;
  /** Gives the new etag, or nothing if the file no longer has `etag`. With no `etag`, the file must not exist. */
  write(name: string, bytes: Uint8Array, etag: string | undefined, revision: string): Promise<string | undefined>;
}
