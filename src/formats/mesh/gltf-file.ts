import { Document, type GLTF, type Material, type TypedArray, VertexLayout, WebIO } from "@gltf-transform/core";
import { memo } from "../../floors/memo";
import type { Compass } from "../../floors/model";
import { linearColour, MATERIALS, type MaterialName } from "./materials";
import type { Mesh } from "./mesh";
import { turnTo } from "./props";
import { type Point, trianglesFor } from "./surface";

export type GltfNode = GLTF.INode;

interface NodeParts {
  readonly mesh?: Mesh;
  readonly at?: Point;
  readonly facing?: Compass;
  readonly extras?: Record<string, unknown>;
}

/** Engines read meaning into some characters of a name, such as `$` and `/`. */
const plainName = (text: string): string => text.replace(/[^\p{L}\p{M}\p{N}_-]/gu, "_");

/**
 * A glTF file being put together, whose first node is its root. The library holds the meshes. Nodes are kept as plain
 * data, because its own cost kilobytes each and a dungeon can have hundreds of thousands.
 */
export class GltfFile extends WebIO {
  private readonly document = new Document();
  private readonly nodes: GltfNode[] = [];
  private readonly materials = new Map<MaterialName, Material>();

  add(parent: GltfNode | undefined, name: string, { mesh, at, facing, extras }: NodeParts = {}): GltfNode {
    const half = turnTo(facing ?? "south") / 2;
    const node: GltfNode = {
      name: plainName(name),
      mesh: mesh && this.indexOf(mesh),
      translation: at && [...at],
      rotation: half ? [0, Math.sin(half), 0, Math.cos(half)] : undefined,
      extras,
    };
    if (parent) {
      parent.children ??= [];
      parent.children.push(this.nodes.length);
    }
    this.nodes.push(node);
    return node;
  }

  bytes(): Promise<Uint8Array> {
    return this.setVertexLayout(VertexLayout.SEPARATE).writeBinary(this.document);
  }

  override async writeJSON(...given: Parameters<WebIO["writeJSON"]>): ReturnType<WebIO["writeJSON"]> {
    const written = await super.writeJSON(...given);
    Object.assign(written.json, { scene: 0, scenes: [{ name: "Dungeon", nodes: [0] }], nodes: this.nodes });
    return written;
  }

  private readonly indexOf = memo((mesh: Mesh): number | undefined => {
    const { document } = this;
    const surfaces = [...mesh.surfaces].filter(([, surface]) => surface.corners);
    if (!surfaces.length) return undefined;
    const buffer = document.getRoot().listBuffers()[0] ?? document.createBuffer();
    const accessor = (type: GLTF.AccessorType, array: TypedArray) =>
      document.createAccessor("", buffer).setType(type).setArray(array);
    const made = document.createMesh();
    for (const [name, surface] of surfaces) {
      const primitive = document
        .createPrimitive()
        .setMaterial(this.materialOf(name))
        .setIndices(accessor("SCALAR", trianglesFor(surface.corners)))
        .setAttribute("POSITION", accessor("VEC3", surface.positions()))
        .setAttribute("NORMAL", accessor("VEC3", surface.normals()));
      if (MATERIALS[name].pattern) primitive.setAttribute("TEXCOORD_0", accessor("VEC2", surface.uvs()));
      made.addPrimitive(primitive);
    }
    return document.getRoot().listMeshes().length - 1;
  });

  private materialOf(name: MaterialName): Material {
    const { colour, opacity = 1, metal, glows } = MATERIALS[name];
    const material =
      this.materials.get(name) ??
      this.document
        // Godot 3 saves a named material as a file of its own, and a headless import then never exits.
        .createMaterial()
        .setExtras({ material: name })
        .setBaseColorFactor([...linearColour(colour), opacity])
        .setAlphaMode(opacity < 1 ? "BLEND" : "OPAQUE")
        .setEmissiveFactor(linearColour(glows ? colour : 0))
        .setMetallicFactor(metal ? 0.6 : 0)
        .setRoughnessFactor(opacity < 1 ? 0.1 : metal ? 0.5 : 0.9);
    this.materials.set(name, material);
    return material;
  }
}
