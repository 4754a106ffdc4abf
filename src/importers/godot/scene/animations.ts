import type { Item } from './item.js';
import { ancestryOf, nodeAt, type Placed } from './place.js';

/** A system plays when it is spawned, whatever switches it on. */
const SWITCHES = /^(emitting|visible)$/;
const INHERITED =
  /^(position|rotation|scale|transform|quaternion|translation|modulate|progress|unit_offset|offset|$)/;

async function autoplayOf(player: Item): Promise<Item | undefined> {
  const name = player.text('autoplay');
  if (!name) return undefined;
  if (player.isGodot3) {
    await player.link([`anims/${name}`]);
    return player.resource(`anims/${name}`);
  }
  const [title, shelf = ''] = name.split('/').reverse();
  await player.link(['libraries', `libraries/${shelf}`]);
  const entry = (item: Item | undefined, key: string, name: string): Item | undefined => {
    const entries = item?.value(key);
    return entries instanceof Map ? item!.resource(key, entries.get(name) ?? null) : undefined;
  };
  return entry(player.resource(`libraries/${shelf}`) ?? entry(player, 'libraries', shelf), '_data', title);
}

/** What plays by itself, and changes a system or moves it, is a loss. */
export async function loseAnimations(nodes: readonly Placed[], systems: readonly Placed[]): Promise<void> {
  const above = new Set(systems.flatMap(ancestryOf));
  for (const player of nodes) {
    if (player.item.type !== 'AnimationPlayer' || !above.has(player.parent!)) continue;
    const animation = await autoplayOf(player.item);
    const root = nodeAt(player, player.item.text('root_node') ?? '..');
    for (let i = 0; animation?.value(`tracks/${i}/path`); i++) {
      const path = animation.text(`tracks/${i}/path`) ?? '';
      const [target, property = ''] = [nodeAt(root, path), path.split(':')[1]];
      const isUsed =
        animation.flag(`tracks/${i}/enabled`, true) && animation.text(`tracks/${i}/type`) !== 'method';
      if (!target || !above.has(target) || !isUsed) continue;
      if (systems.includes(target) ? !SWITCHES.test(property) : INHERITED.test(property))
        target.item.lose(property, 'dropped', 'an AnimationPlayer changes it; it stays as it was saved');
    }
  }
}
