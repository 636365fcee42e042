import { Document, type Material, type Mesh as ModelMesh, type Node, type Scene, WebIO } from "@gltf-transform/core";
import { THING_FIELDS } from "../floors/file/schema";
import { memo } from "../floors/memo";
import { type Compass, type Dungeon, floorName, sheetAt } from "../floors/model";
import { LIFT_SPEED, type Plan, planOf, SQUARE_METRES } from "../floors/plan/plan";
import { thingId } from "../floors/things";
import { knowsKind } from "../palette/lookup";
import type { Palette } from "../palette/model";
import { carMesh, gateMesh, gatesAt, shaftOf, stopsOf, wellsOf } from "./mesh/lifts";
import { linearColour, MATERIALS, type MaterialName } from "./mesh/materials";
import type { Mesh } from "./mesh/mesh";
import { floorPosition, type Prop, propMaker, turnTo } from "./mesh/props";
import { shellOf } from "./mesh/shell";
import { type Point, trianglesFor } from "./mesh/surface";

/** Godot gives a static body to a node whose name ends in this. */
const SOLID = "-col";
const SOLID_KINDS = new Set(["door", "panel", "cracked_wall", "window"]);

interface NodeParts {
  readonly mesh?: Mesh;
  readonly at?: Point;
  readonly facing?: Compass;
  readonly extras?: Record<string, unknown>;
}

type AddNode = (parent: Node | Scene, name: string, parts?: NodeParts) => Node;

/** Engines read meaning into some characters of a name, such as `$` and `/`. */
const plainName = (text: string): string => text.replace(/[^\p{L}\p{M}\p{N}_-]/gu, "_");

function nodeAdder(document: Document): AddNode {
  const buffer = document.createBuffer();
  const accessor = (
    type: "SCALAR" | "VEC2" | "VEC3",
    array: Parameters<ReturnType<Document["createAccessor"]>["setArray"]>[0],
  ) => document.createAccessor("", buffer).setType(type).setArray(array);

  const materials = new Map<MaterialName, Material>();
  function materialOf(name: MaterialName): Material {
    const { colour, opacity = 1, metal, glows } = MATERIALS[name];
    const material =
      materials.get(name) ??
      document
        // Godot 3 saves a named material as a file of its own, and a headless import then hangs on its preview.
        .createMaterial()
        .setExtras({ material: name })
        .setBaseColorFactor([...linearColour(colour), opacity])
        .setAlphaMode(opacity < 1 ? "BLEND" : "OPAQUE")
        .setEmissiveFactor(linearColour(glows ? colour : 0))
        .setMetallicFactor(metal ? 0.6 : 0)
        .setRoughnessFactor(opacity < 1 ? 0.1 : metal ? 0.5 : 0.9);
    materials.set(name, material);
    return material;
  }

  const meshOf = memo((mesh: Mesh): ModelMesh | null => {
    const primitives = [...mesh.surfaces]
      .filter(([, surface]) => surface.corners)
      .map(([name, surface]) =>
        document
          .createPrimitive()
          .setMaterial(materialOf(name))
          .setIndices(accessor("SCALAR", trianglesFor(surface.corners)))
          .setAttribute("POSITION", accessor("VEC3", surface.positions()))
          .setAttribute("NORMAL", accessor("VEC3", surface.normals()))
          .setAttribute("TEXCOORD_0", MATERIALS[name].pattern ? accessor("VEC2", surface.uvs()) : null),
      );
    return primitives.length ? primitives.reduce((all, one) => all.addPrimitive(one), document.createMesh()) : null;
  });

  return (parent, name, { mesh, at, facing, extras } = {}) => {
    const node = document.createNode(plainName(name));
    if (mesh) node.setMesh(meshOf(mesh));
    if (at) node.setTranslation([...at]);
    if (facing) node.setRotation([0, Math.sin(turnTo(facing) / 2), 0, Math.cos(turnTo(facing) / 2)]);
    if (extras) node.setExtras(extras);
    parent.addChild(node);
    return node;
  };
}

function addThing(add: AddNode, floor: Node, id: string, { thing, position, facing, fixed, loose }: Prop): void {
  // Godot looks past trailing digits for endings such as "_wheel", so a kind of the user's must not come last.
  const name = THING_FIELDS.has(thing.kind) ? id : `${id}_fixture`;
  const extras = { ...thing, id, ...("id" in thing && { own: { id: thing.id } }) };
  const isSolid = SOLID_KINDS.has(thing.kind);
  const node = add(floor, name, { mesh: fixed ?? (isSolid ? undefined : loose), at: position, facing, extras });
  if (loose && (fixed || isSolid)) add(node, `${name}_${isSolid ? `leaf${SOLID}` : "loose"}`, { mesh: loose });
}

/** Each car waits at the entrance that it serves, so that every entrance has a floor. The gates of the other stop are shut. */
function addLifts(add: AddNode, root: Node, dungeon: Dungeon, plan: Plan): void {
  const [car, gate] = [carMesh(), gateMesh()];
  for (const lift of plan.lifts) {
    const { from, to, stops, metres, seconds } = lift;
    const name = `lift_${from.level}`;
    const [x, , z] = floorPosition(dungeon, from.level);
    const node = add(root, name, {
      at: [x + from.x * SQUARE_METRES, 0, z + from.y * SQUARE_METRES],
      extras: { from, to: to ?? "ground", stops, metres, seconds, speed: LIFT_SPEED },
    });
    const waiting = to ? 1 : 0;
    add(node, `${name}_shaft${SOLID}`, { mesh: shaftOf(plan, lift) });
    add(node, `${name}_car${SOLID}`, { mesh: car, at: [0, stops[waiting], 0] });
    for (const facing of gatesAt(plan, stopsOf(lift)[1 - waiting])) {
      add(node, `${name}_gate_${facing}${SOLID}`, { mesh: gate, at: [0, stops[1 - waiting], 0], facing });
    }
  }
}

function lossesOf(dungeon: Dungeon, palette: Palette, { stack, ramp }: Plan): string[] {
  const kinds = new Set(dungeon.floors.flatMap(({ sheet }) => sheet.things.map(({ kind }) => kind)));
  const unknown = [...kinds].filter((kind) => !knowsKind(palette, kind));
  return [
    ...stack.refusals.map(({ message }) => `${message} The floors may not stand where they will once that is mended.`),
    ...(unknown.length ? [`Kinds that the palette lacks are question marks: ${unknown.join(", ")}.`] : []),
    "Nothing in the model moves or shines: locks, lifts and each room's light are in the nodes' extras, for the game to run.",
    ramp ? "The ground and the ramp down to floor 1 are not modelled." : "The ground is not modelled.",
  ];
}

/** The whole stack as binary glTF, in metres, at the world positions that the plan gives. */
export async function writeGlb(
  dungeon: Dungeon,
  palette: Palette,
  onProgress?: (share: number) => void,
): Promise<{ bytes: Uint8Array; losses: string[] }> {
  const plan = planOf(dungeon);
  const document = new Document();
  const add = nodeAdder(document);
  const scene = document.createScene("Dungeon");
  document.getRoot().setDefaultScene(scene);
  const { floors: _, ...fields } = dungeon;
  const root = add(scene, `${dungeon.id}_dungeon`, { at: plan.origin, extras: fields });
  const propsOn = propMaker(dungeon, palette);
  for (const { level, elevation, depth } of plan.floors) {
    const name = `floor_${level}`;
    const extras = { level, name: floorName(dungeon, level), elevation, depth };
    const floor = add(root, name, { at: floorPosition(dungeon, level), extras });
    for (const [part, mesh] of Object.entries(shellOf(sheetAt(dungeon, level), wellsOf(plan, level)))) {
      if (mesh.surfaces.size)
        add(floor, `${name}_${part}${part === "water" || part === "trim" ? "" : SOLID}`, { mesh });
    }
    for (const prop of propsOn(level)) addThing(add, floor, thingId(dungeon.id, level, prop.thing), prop);
    // Packing the file is about half the work.
    onProgress?.(level / plan.floors.length / 2);
  }
  addLifts(add, root, dungeon, plan);
  if (!document.getRoot().listAccessors().length) document.getRoot().listBuffers()[0].dispose();
  return { bytes: await new WebIO().writeBinary(document), losses: lossesOf(dungeon, palette, plan) };
}
