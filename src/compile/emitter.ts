import { mul } from '../ir/builder.js';
import { radians } from '../ir/library/scalar.js';
import type { Output } from '../ir/program.js';
import { lowerBirth } from './birth.js';
import type { Context } from './context.js';
import { presentOf } from './inputs.js';
import { checkPopulation, planLifetime } from './lifetime.js';
import { lowerLook } from './look.js';
import { lowerFlight } from './motion.js';
import type { EmitterPlan, Setting } from './plan.js';
import { float, outputsOf, planRecord } from './record.js';
import { lowerSchedule } from './schedule.js';
import { State } from './state.js';

export function compileEmitter(context: Context, setting: Setting): EmitterPlan {
  const { graph, file, name } = context;
  const present = presentOf(graph);
  const state = new State(graph);

  const schedule = lowerSchedule(context);
  const birth = lowerBirth(context, present);
  const lifetime = planLifetime(context, birth.lifetime);
  checkPopulation(context, schedule, lifetime);
  const flight = lowerFlight(context, present, birth, state, lifetime.longest);
  const look = lowerLook(context, present, flight, setting.yDown);

  const {
    type = 'billboard',
    texture = 'soft',
    blend = 'alpha',
    sizeUnit = 'world',
    sort = 'none',
  } = file.draw ?? {};
  const [width, height = mul(width, setting.heightOverWidth(texture))] = look.size;
  const alive: Output = { type: 'bool', value: look.alive };
  const { readers, ...record } = planRecord(graph, state, {
    census: { alive, broken: { type: 'bool', value: look.broken } },
    sprite: {
      alive,
      ...outputsOf('position', look.position),
      ...outputsOf('size', [width, height]),
      rotation: float(radians(look.rotation)),
      ...outputsOf('color', look.color),
    },
    reading: {
      alive,
      index: { type: 'u32', value: birth.index },
      age: float(look.age),
      lifetime: float(flight.birth.lifetime),
      ...outputsOf('position', look.position),
      ...outputsOf('velocity', look.velocity),
      ...outputsOf('size', look.size),
      rotation: float(look.rotation),
      ...outputsOf('color', look.color),
    },
  });

  return {
    name,
    isLocal: file.space === 'local',
    closedForm: flight.closedForm,
    maxParticles: file.maxParticles,
    schedule,
    lifetime,
    draw: type === 'none' ? undefined : { texture, blend, sizeUnit, sort },
    ...record,
    ...readers,
  };
}
