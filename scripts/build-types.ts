import { execSync } from "node:child_process";
import { writeFileSync } from "node:fs";

execSync("tsc -p tsconfig.library.json", { stdio: "inherit" });
// The declarations import each other without file endings, which Node's rules allow only outside an ES package.
writeFileSync("dist/library/types/package.json", '{ "type": "commonjs" }\n');
