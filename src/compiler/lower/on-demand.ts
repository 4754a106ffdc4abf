// The lowering of children, events and cells. The compiler fetches it only for an effect that has one of them.
export { lowerCells } from './cells/emitter.js';
export { eventProxyOf, scheduleLength } from './children/event-proxy.js';
export { eventTypesOf, lowerEvents } from './children/events.js';
export { lowerPathSegment } from './children/path-segment.js';
export { lowerSubEmitterLink } from './children/sub-emitter-link.js';
