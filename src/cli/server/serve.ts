import { X509Certificate } from "node:crypto";
import { once } from "node:events";
import { existsSync, statSync } from "node:fs";
import { readFile, realpath } from "node:fs/promises";
import * as http from "node:http";
import * as https from "node:https";
import { type AddressInfo, isIP, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { renderUnicodeCompact } from "uqr";
import { InputError } from "../../floors/limits";
import { aboutFile } from "../io";
import { DiskFolder } from "./disk-folder";
import { secretsOf } from "./pairing";
import { createApp } from "./routes";

export interface ServeOptions {
  readonly host?: string | true;
  readonly port?: number;
  readonly cert?: string;
  readonly key?: string;
}

const USUAL_PORT = 4747;
const PORTS_TRIED = 20;
const LOOPBACK = "127.0.0.1";
const EVERYWHERE = ["0.0.0.0", "::"];

// The built command lies in dist/cli, beside dist/app.
const APP_FOLDER = new URL(/* @vite-ignore */ "../app", import.meta.url);

async function secureServer({ cert, key }: ServeOptions) {
  if (!cert && !key) return undefined;
  if (!cert || !key) throw new InputError("HTTPS needs both --cert and --key.");
  const read = (path: string) => aboutFile(path, () => readFile(path));
  const pair = { cert: await read(cert), key: await read(key) };
  try {
    return { server: https.createServer(pair), certificate: new X509Certificate(pair.cert) };
  } catch (error) {
    throw new InputError(`${cert} and ${key} are not a PEM certificate and its key: ${(error as Error).message}`);
  }
}

async function listen(server: http.Server, host: string, asked: number | undefined): Promise<number> {
  for (let port = asked ?? USUAL_PORT; ; port++) {
    try {
      await aboutFile(`${host}:${port}`, () => once(server.listen(port, host), "listening"));
      return (server.address() as AddressInfo).port;
    } catch (error) {
      if (asked !== undefined || port === USUAL_PORT + PORTS_TRIED) throw error;
    }
  }
}

/** The names by which a browser can reach the server. With HTTPS they must be ones that the certificate has. */
function hostNames(host: string, certificate: X509Certificate | undefined): string[] {
  const cards = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  const outward = cards.filter((card) => card.family === "IPv4" && !card.internal).map((card) => card.address);
  const names = EVERYWHERE.includes(host) ? [...outward, LOOPBACK] : [host];
  const certified = names.filter((name) => isIP(name) && certificate?.checkIP(name));
  const domain = certificate?.subjectAltName?.match(/DNS:([\w.-]+)/)?.[1];
  return certified.length ? certified : domain ? [domain] : names;
}

/** In `--host DIR` the folder arrives as the address. A mistyped address must not open the server to the network. */
export function whereToServe(given: string | undefined, host: ServeOptions["host"] = LOOPBACK) {
  const directory = given ?? "dungeons";
  if (host === true) return { directory, host: EVERYWHERE[0] };
  if (isIP(host) || host === "localhost") return { directory, host };
  if (given === undefined && statSync(host, { throwIfNoEntry: false })?.isDirectory()) {
    return { directory: host, host: EVERYWHERE[0] };
  }
  throw new InputError(`"${host}" is not an IP address or a folder that exists. Put a new folder before --host.`);
}

export async function serve(given: string | undefined, options: ServeOptions): Promise<void> {
  const { directory, host } = whereToServe(given, options.host);
  const appFolder = await realpath(APP_FOLDER).catch(() => "");
  if (!appFolder || !existsSync(join(appFolder, "index.html"))) {
    throw new InputError("The app is not built. Run: npm run build");
  }
  const secure = await secureServer(options);
  const secrets = await aboutFile(directory, () => secretsOf(directory));
  const folder = new DiskFolder(await realpath(directory), secrets.token);
  const server = (secure?.server ?? http.createServer()).on("request", createApp(appFolder, folder, secrets));
  const port = await listen(server, host, options.port);

  const [address, ...others] = hostNames(host, secure?.certificate).map(
    (name) => `${secure ? "https" : "http"}://${isIPv6(name) ? `[${name}]` : name}:${port}/`,
  );
  const link = `${address}#pair=${secrets.code}`;
  const lines = [
    `Undercroft is running at ${address}`,
    ...others.map((other) => `  and at ${other}`),
    options.port === undefined && port !== USUAL_PORT && `Port ${USUAL_PORT} is taken. Each port has its own storage.`,
    `\nTo sync with ${folder.path}`,
    `  open ${link}`,
    `  or enter the code ${secrets.code} under Sync in the app.`,
    options.host ? `\n${renderUnicodeCompact(link, { border: 2 })}` : "\nAdd --host to reach it from a phone.",
    options.host && !secure && "Plain HTTP is not encrypted, and a phone cannot use it offline: see --cert and --key.",
  ];
  console.log(lines.filter(Boolean).join("\n"));
}
