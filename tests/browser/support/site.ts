import { once } from "node:events";
import { fileURLToPath } from "node:url";
import express from "express";

export const APP_FOLDER = fileURLToPath(new URL("../../../dist/app", import.meta.url));

/** The built page on a plain static host, under a sub-path. */
export async function serveSite(folder = APP_FOLDER) {
  const server = express().use("/any/sub-path", express.static(folder)).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/any/sub-path/`,
    stop: () =>
      new Promise((resolve) => {
        server.close(resolve);
        server.closeAllConnections();
      }),
  };
}
