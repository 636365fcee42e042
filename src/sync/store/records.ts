/** What the browser's database holds. Users' work is in these shapes: add to them, but never change a meaning. */
import type { Outline } from "../content";

export const SOURCES = ["device", "draft", "import", "folder", "merge", "restore"] as const;

/** Where a change came from. */
export type Source = (typeof SOURCES)[number];

export interface Note {
  readonly source: Source;
  readonly label: string;
}

export interface Revision extends Note {
  /** The hash of `content` and `parents`. */
  readonly id: string;
  readonly content: string;
  readonly parents: readonly string[];
  /** One more than that of its deepest parent. */
  readonly depth: number;
  readonly time: number;
  /** Gone once the revision is thinned out. The rest stays, because ancestry runs through it. */
  readonly outline?: Outline;
  /** The name of a checkpoint. */
  readonly name?: string;
  /** It left or came as a file, so an edited copy of it may come back. */
  readonly shared?: boolean;
  /** It was one side of a question that the user answered. */
  readonly contested?: boolean;
  /** It lost to a version with no past in common, so an edited copy of it is some other dungeon. */
  readonly stranger?: boolean;
}

export interface StoredFloor {
  readonly hash: string;
  /** The floor that `patch` applies to. With none, it applies to nothing and so holds the whole floor. */
  readonly base?: string;
  /** How many patches lie between this and a whole floor. */
  readonly chain: number;
  readonly patch: string;
}

/** A version that is kept beside the head until the user picks. */
export interface Rival {
  readonly revision: string;
  /** It seems to go back in time, so it is never merged unasked. */
  readonly older?: boolean;
}

/** What ties a dungeon to a file in a served folder. */
export interface Link {
  readonly folder: string;
  readonly file: string;
  /** The bytes last seen there. */
  readonly etag?: string;
  /** The revision that the file's next change is taken to follow. */
  readonly revision?: string;
  /** The rival that the file holds, while the user has yet to say whether going back was meant. */
  readonly older?: string;
  /** Revisions sent to replace `etag` with no answer heard: any one of them may have landed. */
  readonly sending: readonly string[];
}

/** A dungeon in the library. Its `key` never changes, whatever becomes of its id or name. */
export interface Entry {
  readonly key: string;
  readonly id: string;
  readonly name: string;
  readonly head: string;
  readonly rivals: readonly Rival[];
  readonly changed: number;
  readonly binned?: number;
  readonly thinned?: number;
  /** The latest revision known to have a copy in an exported file or a back-up. */
  readonly copied?: string;
  /** Its id has left in some form other than the dungeon file, such as a plan or a model. */
  readonly published?: boolean;
  readonly link?: Link;
}
