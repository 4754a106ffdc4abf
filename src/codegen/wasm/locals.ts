import { GROUP_BYTES } from '../memory-layout.js';
import { get, i32, PARAMETERS, repeat, set, type Code } from './encoding.js';

// The locals of every kernel, by number.

/** The parameters of a `Kernel`. The first two count through the jobs. */
export const [JOB_AT, JOBS_LEFT, FIRST_OUT, STRIDE] = [0, 1, 2, 3];
/** The job's uniforms and page, and the lanes that it has left from the start of that page. */
export const [UNIFORMS_AT, PAGE, COUNT] = [4, 5, 6];
/** The address of the present group, and in bytes its place and the end of the lanes in a column. */
export const [GROUP, LANE, LANES_END] = [7, 8, 9];
/** How far the next page has been read ahead, and the sum of what was read. */
export const [AHEAD, TOUCHED] = [10, 11];
/** For writing the results. */
export const [LIVING, OUT, JOB_OUT, OUT_PAGE, NEXT, KEPT, BROKEN] = [12, 13, 14, 15, 16, 17, 18];
/** For a scatter: where the page's places are listed, the present point, and the first of a group's four places. */
export const [PLACES_AT, POINT, PLACE] = [19, 20, 21];
/** The first vector. A program's own follow. */
export const ORDER = 25;
export const INTEGERS = ORDER - PARAMETERS;

export const increase = (local: number, by: Code | number): Code =>
  set(local, i32.add(get(local), typeof by === 'number' ? i32.constant(by) : by));

/** How many lanes from the present group on hold particles. */
export const lanesLeft = i32.sub(get(COUNT), i32.shr(get(LANE), i32.constant(2)));

/** Runs `body` for each group of the page. Groups lie `bytes` apart. */
export const forEachGroup = (body: Code, bytes = GROUP_BYTES): Code => [
  set(GROUP, get(PAGE)),
  set(LANE, i32.constant(0)),
  repeat([body, increase(GROUP, bytes), increase(LANE, GROUP_BYTES)], i32.less(get(LANE), get(LANES_END))),
];
