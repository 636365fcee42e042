import type { Command } from "commander";
import { wholeNumber } from "../io";
import type { ServeOptions } from "../server/serve";

export default (program: Command): Command =>
  program
    .command("serve")
    .description("serve the app, and sync it with the *.dungeon.json files in a folder")
    .argument("[dir]", "the folder, which is made if it is not there (default: dungeons)")
    .option("--host [address]", "open it to the network, and print a QR code for pairing")
    .option("--port <number>", "the port (default: 4747, or the next that is free)", wholeNumber(0, 65_535))
    .option("--cert <file>", "serve HTTPS with this PEM certificate")
    .option("--key <file>", "the certificate's private key")
    .action(async (dir: string | undefined, options: ServeOptions) =>
      (await import("../server/serve")).serve(dir, options),
    );
