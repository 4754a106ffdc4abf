export const EmitterList = (): null => null;
export const Params = (): null => null;
export const Inspector = (): null => null;
