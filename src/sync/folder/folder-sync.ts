import { utf8ToBytes } from "@noble/hashes/utils.js";
import { readDungeon } from "../../floors/file/read";
import { fileStem, writeDungeon } from "../../floors/file/write";
import { InputError } from "../../floors/limits";
import { listEntries, newKey } from "../library";
import type { Database } from "../store/database";
import { type History, withHistory } from "../store/history";
import type { Entry, Link } from "../store/records";
import { DUNGEON_SUFFIX, type Folder, type ListedFile, type Listing } from "./protocol";
import { type Pulled, pull } from "./pull";

/** Why a file is not in step. None of these changes the dungeon on the device. */
export interface Trouble {
  readonly kind: "missing" | "unreadable" | "refused";
  readonly file: string;
  readonly message: string;
  /** Absent for a file that no dungeon here belongs to. */
  readonly key?: string;
  readonly etag?: string;
}

export interface Round {
  readonly listing: Listing;
  readonly troubles: readonly Trouble[];
  /** Whether anything was stored. */
  readonly changed: boolean;
}

const UNANSWERED_WRITES_KEPT = 20;

/** Keeps a database and a folder in step. A round may be cut off anywhere, or run in several tabs at once. */
export class FolderSync {
  /** By file name, so that a broken file is fetched once and not every round. */
  readonly #unreadable = new Map<string, Trouble>();

  constructor(
    readonly database: Database,
    readonly folder: Folder,
  ) {}

  /** `heldBack` is the key of a dungeon that is not to be sent this time. */
  async round(heldBack?: string): Promise<Round> {
    // Entries come first, so that a file which another tab creates in between is not taken for missing.
    let entries = await listEntries(this.database);
    const listing = await this.folder.list();
    const linked = (entry: Entry) => (entry.link?.folder === listing.folder ? entry.link : undefined);
    const listed = new Set(listing.files.map((file) => file.name));
    const isMissing = (entry: Entry) => entry.link?.etag !== undefined && !listed.has(linked(entry)?.file as string);
    const missing = new Set(entries.filter(isMissing).map((entry) => entry.key));

    const troubles: Trouble[] = [];
    let changed = false;
    for (const file of listing.files) {
      const entry = entries.find((it) => linked(it)?.file === file.name);
      if (entry?.binned || entry?.link?.etag === file.etag) continue;
      if (this.#unreadable.get(file.name)?.etag !== file.etag && (await this.#pull(listing, file, entry)))
        changed = true;
      const trouble = this.#unreadable.get(file.name);
      if (trouble) troubles.push({ ...trouble, key: entry?.key });
    }
    if (changed) entries = await listEntries(this.database);

    for (const entry of entries) {
      if (entry.binned || entry.key === heldBack || troubles.some(({ key }) => key === entry.key)) continue;
      const { key, link } = entry;
      if (link && missing.has(key) && isMissing(entry)) {
        troubles.push({ kind: "missing", key, file: link.file, message: `It is not in ${listing.name}.` });
      } else if (!entry.rivals.length && linked(entry)?.revision !== entry.head) {
        const refusal = await this.#push(listing, key);
        if (refusal) troubles.push(refusal);
        changed = true;
      }
    }
    return { listing, troubles, changed };
  }

  /** At the user's word, lets the next round write a dungeon where its file is missing or cannot be read. */
  async rewrite(listing: Listing, { key, file, etag }: Trouble): Promise<void> {
    await withHistory(this.database, key as string, async (history) => {
      const entry = await history.entry();
      const link = etag ? { folder: listing.folder, file, etag, sending: [] } : undefined;
      await history.putEntry({ ...entry, link, published: true });
    });
  }

  async #pull(listing: Listing, { name, etag }: ListedFile, entry: Entry | undefined): Promise<boolean> {
    this.#unreadable.delete(name);
    let pulled: Pulled;
    try {
      const served = await this.folder.read(name, entry?.link?.sending ?? []);
      if (!served || served.etag === entry?.link?.etag) return false;
      etag = served.etag;
      pulled = { ...served, folder: listing.folder, file: name, dungeon: readDungeon(served.bytes) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#unreadable.set(name, { kind: "unreadable", file: name, etag, message: error.message });
      return false;
    }
    await withHistory(this.database, newKey(), async (fresh) => {
      const entries = await fresh.entries();
      const owner = entries.find(({ link }) => link?.folder === listing.folder && link.file === name);
      // Another tab has moved on meanwhile, and what it read may be newer.
      if (owner?.link?.etag !== entry?.link?.etag) return;
      const key = (owner ?? entries.find((it) => it.id === pulled.dungeon.id && hasNoFile(it, listing)))?.key;
      await pull(key ? fresh.of(key) : fresh, pulled);
    });
    return true;
  }

  async #push(listing: Listing, key: string): Promise<Trouble | undefined> {
    const offer = await withHistory(this.database, key, (history) => this.#offer(history, listing));
    if (!offer) return undefined;
    const { link, head, dungeon } = offer;
    let etag: string | undefined;
    try {
      etag = await this.folder.write(link.file, utf8ToBytes(writeDungeon(dungeon)), link.etag, head);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { kind: "refused", key, file: link.file, message: error.message };
    }
    await withHistory(this.database, key, async (history) => {
      const entry = await history.findEntry();
      if (!etag || !entry || entry.link?.etag !== link.etag) return;
      await history.putEntry({ ...entry, link: { ...link, etag, revision: head, sending: [] } });
    });
    return undefined;
  }

  /** Writes down what is about to be sent, before it is, so that a lost reply can be made sense of. */
  async #offer(history: History, listing: Listing) {
    const entry = await history.findEntry();
    if (!entry || entry.rivals.length) return undefined;
    const { head } = entry;
    const dungeon = await history.load(head);
    const link =
      entry.link?.folder === listing.folder ? entry.link : await this.#newLink(history, listing, fileStem(dungeon));
    const inFile = link.revision && !link.sending.length ? await history.revision(link.revision) : undefined;
    if (inFile && inFile.content === (await history.revision(head)).content) {
      await history.putEntry({ ...entry, link: { ...link, revision: head } });
      return undefined;
    }
    const sending = [...new Set([...link.sending, head])].slice(-UNANSWERED_WRITES_KEPT);
    await history.putEntry({ ...entry, link: { ...link, sending } });
    return { link, head, dungeon };
  }

  async #newLink(history: History, { folder, files }: Listing, stem: string): Promise<Link> {
    const links = (await history.entries()).flatMap(({ link }) => (link?.folder === folder ? link.file : []));
    // An unreadable file of this name is probably this dungeon, so it is waited for and not doubled.
    const others = files.map((file) => file.name).filter((name) => !this.#unreadable.has(name));
    const taken = new Set([...links, ...others].map((name) => name.toLowerCase()));
    let file = stem + DUNGEON_SUFFIX;
    for (let number = 2; taken.has(file.toLowerCase()); number++) file = `${stem}_${number}${DUNGEON_SUFFIX}`;
    return { folder, file, sending: [] };
  }
}

/** Such a dungeon takes up a file that has its id, which is also how a renamed file is followed. */
const hasNoFile = ({ link, binned }: Entry, { folder, files }: Listing): boolean =>
  !binned && (link?.folder !== folder || !files.some((file) => file.name === link.file));
