import { copyToTexture, textureOf } from './storage.js';

/** The work that one `draw` needs done before the host's pass. Nothing is made or submitted if there is none. */
export class Listing {
  private encoder: GPUCommandEncoder | undefined;
  private compute: GPUComputePassEncoder | undefined;
  private copied: Set<GPUBuffer> | undefined;

  constructor(private readonly device: GPUDevice) {}

  get pass(): GPUComputePassEncoder {
    return (this.compute ??= (this.encoder = this.device.createCommandEncoder()).beginComputePass());
  }

  /** A texture that will hold what the buffer does at the end of the pass. */
  copyOf(buffer: GPUBuffer): GPUTextureView {
    (this.copied ??= new Set()).add(buffer);
    return textureOf(this.device, buffer).createView();
  }

  submit(): void {
    const { device, encoder } = this;
    if (!encoder) return;
    this.pass.end();
    this.copied?.forEach((buffer) => copyToTexture(device, encoder, buffer));
    device.queue.submit([encoder.finish()]);
  }
}
