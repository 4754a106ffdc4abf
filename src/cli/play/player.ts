import { type Area, type CellBuffer, drawWorld, type Mode } from '../../entries/terminal.js';
import { clamp } from '../../math/clamp.js';
import { MODES } from '../../terminal/modes/mode.js';
import { Exposure } from '../../terminal/exposure.js';
import { Placement } from '../../terminal/placement.js';
import { frameScene, type Scene } from './scene.js';

export const FRAME_SECONDS = 1 / 60;
/** An effect that ends starts over after this pause, without which a short one would strobe. */
const REPLAY_PAUSE = 0.5;
const FLOOR_COLOR = 0x505050;

/** What the keys and the mouse act on. */
export class Player {
  isPaused = false;
  private source: [number, number] = [0, 0];
  private sinceEnd = 0;
  private exposure = new Exposure();
  /** Of the last frame, which is what the user points at. */
  private placement?: Placement;

  constructor(
    public scene: Scene,
    public mode: Mode,
  ) {}

  advance(dt: number): void {
    const { world, instance } = this.scene;
    world.update(dt);
    this.exposure.advance(dt);
    this.sinceEnd = instance.isFinished ? this.sinceEnd + dt : 0;
    if (this.sinceEnd > REPLAY_PAUSE) this.restart();
  }

  step(): void {
    this.isPaused = true;
    this.advance(FRAME_SECONDS);
  }

  restart(): void {
    this.startAt(this.scene, 0);
  }

  nextMode(): void {
    this.mode = MODES[(MODES.indexOf(this.mode) + 1) % MODES.length];
    this.exposure = new Exposure();
  }

  /** Goes on with another effect from the same time and place. */
  replace(scene: Scene): void {
    this.source[1] = Math.max(this.source[1], scene.floor);
    this.startAt(scene, this.scene.instance.time);
    this.scene.world.dispose();
    this.scene = scene;
    this.exposure = new Exposure();
  }

  /** Moves the source to a cell of the screen, or as near as the picture and the floor allow. */
  moveTo(column: number, row: number): void {
    if (!this.placement) return;
    const { columns, rows } = this.placement.area;
    const [x, y] = this.placement.pointAt(clamp(column, 0, columns - 1), clamp(row, 0, rows - 1));
    this.source = [x, Math.max(y, this.scene.floor)];
    this.scene.instance.moveTo(this.source);
  }

  moveBy(columns: number, rows: number): void {
    if (!this.placement) return;
    const [x, y] = this.source;
    this.moveTo(this.placement.columnAt(x) - 0.5 + columns, this.placement.rowAt(y) - 0.5 + rows);
  }

  draw(cells: CellBuffer, area: Area): void {
    const { scene, mode, exposure } = this;
    const framing = frameScene(scene, area);
    this.placement = new Placement(area, framing, false);
    if (scene.isOnGrid) {
      cells.fill({ ...area, row: this.placement.rowAt(scene.floor), rows: 1 }, '─', FLOOR_COLOR);
    }
    exposure.adapt(drawWorld(cells, scene.world, { ...framing, area, mode, boost: exposure.boost }));
  }

  private startAt({ instance }: Scene, time: number): void {
    instance.teleport(this.source);
    instance.seek(time);
    this.sinceEnd = 0;
  }
}
