import { BufferAttribute, BufferGeometry } from "three";
import { linearColour, MATERIALS, type MaterialName } from "../../formats/mesh/materials";
import type { Mesh } from "../../formats/mesh/mesh";
import { trianglesFor } from "../../formats/mesh/surface";
import { FINISHES } from "./shaders";

function finishOf(name: MaterialName): (typeof FINISHES)[number] {
  if (name === "token" || name === "shallows" || name === "depths") return name;
  const { pattern, metal, glows } = MATERIALS[name];
  return pattern ?? (metal ? "metal" : glows ? "glow" : "plain");
}

/** Meshes as one geometry. Each corner carries its material, so that one draw call paints them all. */
export function geometryOf(...meshes: Mesh[]): BufferGeometry {
  const surfaces = meshes.flatMap((mesh) => [...mesh.surfaces]);
  const corners = surfaces.reduce((sum, [, surface]) => sum + surface.corners, 0);
  const [position, normal, uv, paint] = [3, 3, 2, 4].map(
    (size) => new BufferAttribute(new Float32Array(corners * size), size),
  );
  let first = 0;
  for (const [name, surface] of surfaces) {
    position.set(surface.positions(), first * 3);
    normal.set(surface.normals(), first * 3);
    uv.set(surface.uvs(), first * 2);
    const [red, green, blue] = linearColour(MATERIALS[name].colour);
    // The half keeps the code whole when a shader rounds it down.
    const finish = FINISHES.indexOf(finishOf(name)) + 0.5;
    for (const end = first + surface.corners; first < end; first++) paint.setXYZW(first, red, green, blue, finish);
  }
  const geometry = new BufferGeometry().setIndex(new BufferAttribute(trianglesFor(corners), 1));
  for (const [name, attribute] of Object.entries({ position, normal, uv, paint }))
    geometry.setAttribute(name, attribute);
  return geometry;
}
