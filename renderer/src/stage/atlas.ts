import type { CameraPose } from '@sequoia/sdk';
import { type Material, type Object3D, PerspectiveCamera, type Scene, Texture, WebGLRenderer } from 'three';

export interface Tile {
  camera: CameraPose;
  width: number;
  height: number;
}

const SOFTWARE = /swiftshader|llvmpipe|softpipe|software|basic render/i;
const POLL_MS = 2;

function isSoftware(): boolean {
  const gl = new OffscreenCanvas(1, 1).getContext('webgl2');
  const info = gl?.getExtension('WEBGL_debug_renderer_info');
  const name = String(gl?.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  return SOFTWARE.test(name);
}

function texturesIn(root: Object3D): Set<Texture> {
  const values: unknown[] = [];
  root.traverse((node: Object3D & { material?: Material | Material[] }) => {
    for (const material of [node.material ?? []].flat()) {
      const { uniforms = {} } = material as { uniforms?: Record<string, { value: unknown }> };
      values.push(...Object.values(material), ...Object.values(uniforms).map(({ value }) => value));
    }
  });
  return new Set(values.filter((value) => value instanceof Texture));
}

/** The window's one WebGL renderer. It draws several cameras into one picture without making the page wait. */
export class Atlas {
  /** There is no GPU. */
  readonly software = isSoftware();
  private readonly canvas = new OffscreenCanvas(16, 16);
  private readonly renderer = new WebGLRenderer({
    canvas: this.canvas,
    antialias: !this.software,
    powerPreference: 'high-performance',
  });
  private readonly camera = new PerspectiveCamera(50, 16 / 9, 0.1, 200);

  /** The tiles come one under another, at the left. Null if the context was lost. */
  async draw(scene: Scene, tiles: readonly Tile[]): Promise<ImageBitmap | null> {
    const { renderer, camera, canvas } = this;
    const width = Math.max(...tiles.map((tile) => tile.width));
    const height = tiles.reduce((sum, tile) => sum + tile.height, 0);
    if (canvas.width !== width || canvas.height !== height) renderer.setSize(width, height, false);
    renderer.setScissorTest(true);
    let bottom = height;
    for (const tile of tiles) {
      bottom -= tile.height;
      renderer.setViewport(0, bottom, tile.width, tile.height);
      renderer.setScissor(0, bottom, tile.width, tile.height);
      camera.filmGauge = 36;
      camera.setFocalLength(tile.camera.lens);
      camera.position.set(...tile.camera.position);
      camera.lookAt(...tile.camera.lookAt);
      camera.rotateZ((-tile.camera.roll * Math.PI) / 180);
      renderer.render(scene, camera);
    }
    return (await this.finished()) ? canvas.transferToImageBitmap() : null;
  }

  /** Gives every material its shader, without waiting for new ones. What goes wrong here is met again in `draw`. */
  compile(scene: Scene): void {
    try {
      this.renderer.compile(scene, this.camera);
      this.renderer.getContext().flush();
    } catch {
      return;
    }
  }

  /** Pictures are drawn between one upload and the next. What goes wrong here is met again when the node is drawn. */
  async prepare(node: Object3D, scene: Scene): Promise<void> {
    try {
      for (const texture of texturesIn(node)) {
        await this.finished();
        this.renderer.initTexture(texture);
      }
      // By now the scene has all its lights, which the shaders depend on.
      await this.finished();
      await this.renderer.compileAsync(node, this.camera, scene);
      await this.finished();
    } catch {
      return;
    }
  }

  /** Taking the picture before it is finished would block keys and the playhead until it was. */
  private async finished(): Promise<boolean> {
    const gl = this.renderer.getContext() as WebGL2RenderingContext;
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
    while (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) {
      await new Promise((resume) => setTimeout(resume, POLL_MS));
    }
    gl.deleteSync(fence);
    return !gl.isContextLost();
  }
}
