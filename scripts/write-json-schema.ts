import { writeFileSync } from "node:fs";
import { dungeonJsonSchema } from "./json-schema";

writeFileSync("public/dungeon.schema.json", dungeonJsonSchema());
