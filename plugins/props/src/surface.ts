import {
  type BufferGeometry,
  type Color,
  type MeshBasicMaterial,
  MeshLambertMaterial,
  MeshStandardMaterial,
} from 'three';

/** A piece of a prop with one material. A model's parts are shared by all the props that show it. */
export interface Part {
  geometry: BufferGeometry;
  material: MeshStandardMaterial | MeshBasicMaterial;
}

/** One prop's own version of a part's material. */
export interface Surface {
  material: Part['material'] | MeshLambertMaterial;
  paint(tint: Color, glow: number): void;
}

/** The stage has no surroundings for metal to reflect, so pure metal would be black. */
const MOST_METAL = 0.5;

function matte(source: MeshStandardMaterial): MeshLambertMaterial {
  const { map, emissiveMap, emissiveIntensity, vertexColors, flatShading, wireframe } = source;
  const { side, transparent, opacity, alphaTest, depthWrite } = source;
  return new MeshLambertMaterial({
    ...{ map, emissiveMap, emissiveIntensity, vertexColors, flatShading, wireframe },
    ...{ side, transparent, opacity, alphaTest, depthWrite },
  });
}

export function surfaceOf({ material: source }: Part, quality: 'low' | 'high'): Surface {
  if (!(source instanceof MeshStandardMaterial)) {
    const unlit = source.clone();
    return { material: unlit, paint: (tint) => unlit.color.copy(source.color).multiply(tint) };
  }
  // Not a clone: a physical material's transmission would have the whole stage drawn twice.
  const material = quality === 'low' ? matte(source) : new MeshStandardMaterial().copy(source);
  if (material instanceof MeshStandardMaterial) material.metalness = Math.min(source.metalness, MOST_METAL);
  if (source.emissive.getHex() === 0) material.emissiveMap = source.map;
  return {
    material,
    paint(tint, glow) {
      material.color.copy(source.color).multiply(tint);
      material.emissive.copy(material.color).multiplyScalar(glow).add(source.emissive);
    },
  };
}
