import { readFileSync } from "node:fs";

/** What version 1 left in a browser, and the file that each revision in it stands for. Never regenerate it. */
export const DATABASE_V1 = JSON.parse(readFileSync(new URL("../fixtures/database-v1.json", import.meta.url), "utf8"));

/** Writes the records as version 1 did, with none of today's code. It runs in a page as well. */
export const installDatabaseV1 = (stores) =>
  new Promise((resolve, reject) => {
    const request = indexedDB.open("undercroft", 1);
    request.onupgradeneeded = () => {
      for (const [name, records] of Object.entries(stores)) {
        const store = request.result.createObjectStore(name);
        for (const [key, value] of records) store.put(value, key);
      }
    };
    request.onsuccess = () => resolve(request.result.close());
    request.onerror = () => reject(request.error);
  });
