// The scenery, drawn with Phaser's own shapes.

export function drawSky(scene) {
  const sky = scene.add.graphics().fillGradientStyle(0x04061a, 0x04061a, 0x35306a, 0x35306a);
  sky.fillRect(0, 0, 960, 540);
  for (let i = 0; i < 90; i++)
    sky.fillStyle(0xffffff, Math.random() * 0.7).fillRect(Math.random() * 960, Math.random() * 320, 1.5, 1.5);
  return sky;
}

export function drawRidge(scene, { y, height, color }) {
  const ridge = scene.add
    .graphics()
    .fillStyle(color)
    .fillRect(-200, y + 40, 1360, 300);
  for (let x = -200; x < 1200; x += height * 1.3) {
    const peak = y - height * Math.abs(Math.sin(x * 0.37 + y));
    ridge.fillTriangle(x - height * 1.6, y + 41, x, peak, x + height * 1.6, y + 41);
  }
  return ridge;
}

export function drawCamp(scene) {
  const camp = scene.add.graphics().fillStyle(0x2c3562).fillEllipse(480, 560, 1900, 250);
  for (let i = 1; i <= 16; i++) camp.fillStyle(0xff9440, 0.035).fillEllipse(480, 474, i * 30, i * 4.6);
  camp.fillStyle(0x0a1226);
  for (const [x, size] of [
    [-30, 44],
    [70, 58],
    [160, 40],
    [790, 42],
    [880, 62],
    [990, 46],
  ]) {
    camp.fillRect(x - 4, 460, 8, 24);
    for (let tier = 0; tier < 4; tier++) {
      const [y, half] = [466 - tier * size * 0.6, size * (1 - tier * 0.2)];
      camp.fillTriangle(x - half, y, x, y - size * 1.1, x + half, y);
    }
  }
  camp.fillStyle(0xb85a34).fillTriangle(590, 474, 660, 386, 730, 474);
  camp.fillStyle(0x2a1418).fillTriangle(636, 474, 660, 412, 684, 474);
  return camp.lineStyle(9, 0x3a2018).lineBetween(448, 476, 510, 464).lineBetween(450, 464, 512, 476);
}

/** Its nose points up, and its nozzle is at its origin. */
export function drawRocket(scene) {
  const rocket = scene.add.graphics().fillStyle(0xe0503c).fillTriangle(-15, 2, 0, -26, 15, 2);
  rocket.fillStyle(0xe8ecff).fillEllipse(0, -22, 17, 46);
  return rocket.fillStyle(0x3a78d8).fillCircle(0, -28, 4);
}
