import { MToonMaterial } from '@pixiv/three-vrm';
import { type Material, MeshBasicMaterial, MeshStandardMaterial } from 'three';
import { KEY_LIGHT, LIGHT_FRAGMENT, LIGHT_VERTEX } from '../figure/stage-light';

export type Quality = 'low' | 'high';

/** The stage has no surroundings for metal to reflect. */
const MOST_METAL = 0.5;

/** What three's other materials have in common with its standard one. */
const CARRIED = [
  ...['name', 'side', 'transparent', 'opacity', 'alphaTest', 'depthWrite', 'vertexColors', 'flatShading'],
  ...['map', 'alphaMap', 'emissiveMap', 'emissiveIntensity'],
];
const FINE = ['normalMap', 'roughness', 'roughnessMap', 'metalness', 'metalnessMap'];

/** Replaces from one mark up to another. A new version of a library may have neither, which must not go unseen. */
function splice(shader: string, from: string, to: string, code: string): string {
  const start = shader.indexOf(from);
  const end = shader.indexOf(to, start);
  if (start < 0 || end < 0) throw new Error(`A shader has no "${start < 0 ? from : to}"`);
  return `${shader.slice(0, start)}${code}\n${shader.slice(end)}`;
}

const before = (shader: string, mark: string, code: string): string => splice(shader, mark, mark, code);

/** three's own lighting adds each lamp to the last for each pixel, which is dear and burns a face out. */
function relight(shaders: { vertexShader: string; fragmentShader: string }): void {
  shaders.vertexShader = before(
    before(shaders.vertexShader, 'void main()', LIGHT_VERTEX),
    '#include <worldpos_vertex>',
    /* glsl */ `
    #ifdef FLAT_SHADED
      gatherLight(mvPosition.xyz, vec3(0.0, 0.0, 1.0));
    #else
      gatherLight(mvPosition.xyz, normalize(transformedNormal));
    #endif`,
  );
  shaders.fragmentShader = before(
    shaders.fragmentShader,
    'void main()',
    /* glsl */ `${LIGHT_FRAGMENT}
    float towardsKey(vec3 normal) { return dot(normal, mat3(viewMatrix) * ${KEY_LIGHT}); }
    vec3 onStage(vec3 paint, float front, vec3 normal) {
      // Textures have their shading painted in, so a rim that suits plain colours would wash them out.
      vec3 shown = stageLit(sqrt(max(paint, 0.0)), front, 0.9 - abs(dot(normal, normalize(vViewPosition))));
      return shown * shown;
    }`,
  );
}

function toon(source: MToonMaterial, quality: Quality): MToonMaterial {
  const material = source.clone();
  if (quality === 'low') material.normalMap = null;
  relight(material);
  material.fragmentShader = splice(
    material.fragmentShader,
    'IncidentLight directLight;',
    'vec3 col = reflectedLight.directDiffuse',
    /* glsl */ `
    float shading = getShading(towardsKey(normal), 1.0, material.shadingShift);
    // The model's own shade colour does part of the darkening.
    float front = 0.45 + 0.55 * shading;
    reflectedLight.directDiffuse = onStage(mix(material.shadeColor, material.diffuseColor, shading), front, normal);
    reflectedLight.directSpecular = PI * pow2(stageLit(vec3(1.0), front, 0.0));`,
  );
  return material;
}

function standard(source: Material, quality: Quality): MeshStandardMaterial {
  const given = source as Partial<MeshStandardMaterial> & Record<string, unknown>;
  const keys = (quality === 'low' ? CARRIED : [...CARRIED, ...FINE]).filter(
    (key) => given[key] !== undefined,
  );
  const material = new MeshStandardMaterial(Object.fromEntries(keys.map((key) => [key, given[key]])));
  if (given.color) material.color.copy(given.color);
  if (given.emissive) material.emissive.copy(given.emissive);
  if (given.normalScale) material.normalScale.copy(given.normalScale);
  material.metalness = Math.min(material.metalness, MOST_METAL);
  // An unlit surface isn't shaded, but it does go dark in a blackout and take the colour of a spot.
  const unlit = source instanceof MeshBasicMaterial;
  const shines = quality === 'high' && !unlit;
  const light = /* glsl */ `
    float front = ${unlit ? '1.0' : 'smoothstep(-0.3, 1.0, towardsKey(normal))'};
    vec3 outward = ${unlit ? 'normalize(vViewPosition)' : 'normal'};
    // It has no shade colour, and the stage's fill alone would leave it flat.
    vec3 outgoingLight = onStage(diffuseColor.rgb * (0.5 + 0.5 * front), front, outward) + totalEmissiveRadiance;
    ${shines ? 'outgoingLight += totalSpecular / (1.0 + 2.0 * max3(totalSpecular));' : ''}`;
  material.customProgramCacheKey = () => light;
  material.onBeforeCompile = (shaders) => {
    relight(shaders);
    const from = shines ? 'vec3 outgoingLight' : '#include <lights_physical_fragment>';
    shaders.fragmentShader = splice(shaders.fragmentShader, from, '#include <opaque_fragment>', light);
  };
  return material;
}

/** One performer's own version of a model's material, which the stage lights as it does the figure. */
export function stageMaterial(source: Material, quality: Quality): MToonMaterial | MeshStandardMaterial {
  return source instanceof MToonMaterial ? toon(source, quality) : standard(source, quality);
}
