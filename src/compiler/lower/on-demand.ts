// The lowering of children, events and cells. The compiler fetches it only for an effect that has one of them.
export { assumeParent, boundCells } from './bounds/children.js';
export { lowerEvents } from './children/events.js';
export { scansOf, subEmitterPlanOf, travelProgramOf } from './children/link.js';
export { lowerMember } from './children/member.js';
export { insertPasses } from './children/passes.js';
export { lowerPathSegment } from './children/path-segment.js';
export { findParents } from './children/tree.js';
