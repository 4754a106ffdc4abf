import { get, i32, PARAMETERS } from './encoding.js';

// The locals of every kernel, by number.

/** The parameters of a `Kernel`. The first two count through the jobs. */
export const [JOB_AT, JOBS_LEFT, FIRST_OUT, STRIDE] = [0, 1, 2, 3];
/** The job's uniforms and page, and the lanes that it has left from the start of that page. */
export const [UNIFORMS_AT, PAGE, COUNT] = [4, 5, 6];
/** The address of the present group, and in bytes its place and the end of the lanes in a column. */
export const [GROUP, LANE, LANES_END] = [7, 8, 9];
/** The sum of what was read ahead. */
export const TOUCHED = 10;
/** A group's pose is read at `POSE_AT + (LANE & POSE_MASK)`. The mask is 0 where a chain has only one. */
export const [POSE_AT, POSE_MASK] = [11, 28];
/** For writing the results. */
export const [LIVING, OUT, JOB_OUT, OUT_PAGE, NEXT, KEPT, BROKEN] = [12, 13, 14, 15, 16, 17, 18];
/** For a scatter: where the page's places are listed, the present point, and the first of a group's four places. */
export const [PLACES_AT, POINT, PLACE] = [19, 20, 21];
/** In bytes: the present place in the list of groups, its length, and that of the list that is being made. */
export const [LIST_AT, LIST_END, LISTED] = [25, 26, 27];
/** The first of three that tell how far the next page has been read ahead. */
export const AHEAD = 29;
/** The vectors: a byte order for writing the results, the addresses of a lookup, and the first of a program's own. */
export const [ORDER, GATHERED, FIRST_OWN] = [32, 33, 34];
export const INTEGERS = ORDER - PARAMETERS;

/** How many lanes from the present group on hold particles. */
export const lanesLeft = i32.sub(get(COUNT), i32.shr(get(LANE), i32.constant(2)));
