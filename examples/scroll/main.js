import { choreograph, play } from 'iskra/web';

/** The seconds of the comet's flight that the whole page stands for. */
const FLIGHT = 12;

// Paused, so that only the scroll moves the clock.
const player = await play(document.querySelector('canvas'), 'comet.json', { paused: true });

choreograph(player.instance, {
  position: (time) => [3.8 * Math.sin(1.3 * time), 3.6 * Math.cos(0.8 * time)],
  params: { heat: (time) => 0.6 + (1.4 * time) / FLIGHT },
});

function followScroll() {
  const share = scrollY / Math.max(1, document.documentElement.scrollHeight - innerHeight);
  // Safari scrolls past both ends.
  player.instance.seek(FLIGHT * Math.min(Math.max(share, 0), 1));
  player.draw();
}

addEventListener('scroll', followScroll, { passive: true });
addEventListener('resize', followScroll);
followScroll();
