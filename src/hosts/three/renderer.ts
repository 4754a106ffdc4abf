import type { WebGLRenderer } from 'three';
import type { WebGPURenderer } from 'three/webgpu';

export type Renderer = WebGLRenderer | WebGPURenderer;
