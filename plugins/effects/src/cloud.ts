import {
  BufferAttribute,
  BufferGeometry,
  Color,
  LinearSRGBColorSpace,
  MathUtils,
  Mesh,
  ShaderMaterial,
  type ShaderMaterialParameters,
  Vector3,
} from 'three';
import { KINDS, type KindName } from './kinds';
import { type Emitter, effectModel, MOST_COLORS, type PlayingEffect } from './model';
import { CONFETTI } from './shaders/confetti';
import { HAZE } from './shaders/haze';
import { SPARKS } from './shaders/sparks';

type Quality = 'low' | 'high';

const SHADERS: Record<KindName, ShaderMaterialParameters> = {
  confetti: CONFETTI,
  sparks: SPARKS,
  haze: HAZE,
};
const HAZE_LAYERS: Record<Quality, number> = { low: 2.5, high: 24 };
const CORNERS = [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0];
const TRIANGLES = [0, 1, 2, 0, 2, 3];

/** Written out, because software renderers draw instances one at a time. */
function squares(count: number): BufferGeometry {
  const corners = new Float32Array(count * 12);
  const numbers = new Float32Array(count * 4);
  const indices = new Uint16Array(count * 6);
  for (let i = 0; i < count; i++) {
    corners.set(CORNERS, i * 12);
    numbers.fill(i, i * 4, i * 4 + 4);
    indices.set(
      TRIANGLES.map((corner) => i * 4 + corner),
      i * 6,
    );
  }
  return new BufferGeometry()
    .setIndex(new BufferAttribute(indices, 1))
    .setAttribute('position', new BufferAttribute(corners, 3))
    .setAttribute('particle', new BufferAttribute(numbers, 1));
}

/** The particles of one effect, in one draw call. */
export class Cloud {
  readonly mesh: Mesh<BufferGeometry, ShaderMaterial>;
  private readonly colors = Array.from({ length: MOST_COLORS }, () => new Color());
  private readonly most: number;
  private compiled = false;

  constructor(
    readonly kind: KindName,
    { width, depth, jets }: Emitter,
    quality: Quality,
  ) {
    this.most = KINDS[kind].most[quality];
    const uniforms = {
      mouth: { value: new Vector3(width, depth, jets) },
      colors: { value: this.colors },
      most: { value: this.most },
      layers: { value: HAZE_LAYERS[quality] },
    };
    this.mesh = new Mesh(squares(this.most), new ShaderMaterial({ ...SHADERS[kind], uniforms }));
    // The shader places the particles, so the geometry says nothing of where they are.
    this.mesh.frustumCulled = false;
    this.mesh.raycast = () => {};
    this.mesh.onAfterRender = () => {
      this.compiled = true;
    };
    this.show({ ...effectModel.parse({ kind, amount: 0 }), age: 0, lasts: 1, weight: 0 });
  }

  show({
    release,
    amount,
    colors,
    life,
    spread,
    size,
    power,
    wind,
    seed,
    age,
    lasts,
    weight,
  }: PlayingEffect): void {
    const usual = KINDS[this.kind];
    const palette = colors.length > 0 ? colors : usual.colors;
    // The shaders work in colours as displayed, so three must not convert them.
    for (const [i, color] of palette.entries()) this.colors[i]?.setStyle(color, LinearSRGBColorSpace);
    const count = Math.max(1, Math.round(amount * this.most));
    const numbers = {
      ...{ count, size, power, wind, seed, age, lasts },
      weight: amount > 0 ? weight : 0,
      stream: Number(release === 'stream'),
      life: life * usual.life,
      spread: MathUtils.degToRad(spread),
      colorCount: palette.length,
    };
    const { material, geometry } = this.mesh;
    for (const [name, value] of Object.entries(numbers)) material.uniforms[name] = { value };
    geometry.setDrawRange(0, count * TRIANGLES.length);
    this.mesh.visible = true;
  }

  /** A new cloud is drawn once with nothing to see, so that its shader is not compiled on air. */
  hide(): void {
    this.mesh.material.uniforms.weight = { value: 0 };
    this.mesh.visible = !this.compiled;
  }
}
