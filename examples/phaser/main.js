// A Phaser scene. One world is drawn in four layers, each at its own depth and with its own parallax.
import { campfire, fireworks, rocketExhaust, snow } from 'iskra/presets/compiled';
import * as Phaser from 'phaser';
import { drawCamp, drawRidge, drawRocket, drawSky } from './art.js';
import { createParticles, webgl2Canvas } from './particles.js';

async function create() {
  const { world, addLayer } = createParticles(this);
  const effects = await Promise.all(
    [fireworks, campfire, rocketExhaust, snow].map((file) => world.load(file)),
  );
  const stars = world.spawn(effects[0], { position: [640, 400], height: 400, prewarm: 4 });
  const fire = world.spawn(effects[1], { position: [480, 462], height: 230, prewarm: 2 });
  const exhaust = world.spawn(effects[2], { height: 150 });
  const flakes = world.spawn(effects[3], { position: [480, 270], height: 760, params: { intensity: 0.5 } });

  drawSky(this).setScrollFactor(0);
  addLayer([stars]).setScrollFactor(0.2);
  drawRidge(this, { y: 330, height: 110, color: 0x232b58 }).setScrollFactor(0.3);
  addLayer([exhaust]);
  const rocket = drawRocket(this);
  drawRidge(this, { y: 400, height: 50, color: 0x161c3e }).setScrollFactor(0.6);
  drawCamp(this);
  addLayer([fire]);
  addLayer([flakes]).setScrollFactor(1.3);

  const fly = () => {
    const angle = world.time * 0.7;
    rocket.setPosition(400 + 300 * Math.cos(angle), 220 + 120 * Math.sin(angle));
    rocket.setRotation(Math.atan2(120 * Math.cos(angle), -300 * Math.sin(angle)) + Math.PI / 2);
  };
  fly();
  this.events.on('update', fly);
  world.follow(exhaust, () => rocket.getWorldTransformMatrix());

  const camera = this.cameras.main;
  this.input.on('pointermove', ({ x }) => camera.setScroll((x - 480) / 4, 0));
  this.input.on('wheel', ({ deltaY }) =>
    camera.setZoom(Phaser.Math.Clamp(camera.zoom - deltaY / 1000, 1, 2)),
  );
}

const scale = {
  parent: 'stage',
  width: 960,
  height: 540,
  mode: Phaser.Scale.ENVELOP,
  autoCenter: Phaser.Scale.CENTER_BOTH,
};
new Phaser.Game({ type: Phaser.WEBGL, ...webgl2Canvas(), scale, scene: { create }, banner: false });
