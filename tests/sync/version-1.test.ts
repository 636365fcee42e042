import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { writeDungeon } from "../../src/floors/file/write";
import { restoreBackup } from "../../src/sync/backup/backup";
import { contentHash } from "../../src/sync/content";
import { listEntries } from "../../src/sync/library";
import { Database } from "../../src/sync/store/database";
import { timeline } from "../../src/sync/timeline";
import { DATABASE_V1, installDatabaseV1 } from "../support/database-v1";
import { Device, throughFile, tile } from "./support";

async function expectWhole(device) {
  const entries = await listEntries(device.database);
  expect(entries.map(({ name, binned }) => [name, !!binned])).toEqual([
    ["Binned Mine", true],
    ["Old Crypt", false],
  ]);
  const files = {};
  for (const { key } of entries) {
    device.key = key;
    for (const { id, content } of await timeline(device.database, key)) {
      const dungeon = await device.load(id);
      files[id] = JSON.parse(writeDungeon(dungeon));
      expect(contentHash(throughFile(dungeon))).toBe(content);
    }
  }
  expect(files).toEqual(DATABASE_V1.files);
  expect((await device.revisions()).flatMap(({ name }) => name ?? [])).toEqual(["Before the flood"]);
  await device.answer("theirs");
  await device.paint(0, 0);
  const dungeon = await device.dungeon();
  expect([tile(dungeon, 5, 5), tile(dungeon, -2, 3), tile(dungeon, 0, 0)]).toEqual([3, 2, 2]);
}

test("a version 1 browser database opens whole, and can be worked on", async () => {
  await installDatabaseV1(DATABASE_V1.stores);
  await expectWhole(Object.assign(new Device(), { database: new Database() }));
});

test("so does a version 1 back-up", async () => {
  const device = new Device();
  await restoreBackup(device.database, readFileSync(new URL("../fixtures/backup-v1.zip", import.meta.url)));
  await expectWhole(device);
});
