// WebGPU gives an invalid object where it fails, tells why later, and leaves out whatever is drawn with it.

const faults = new WeakMap<object, Error>();

/** Makes an object, and notes the error if one comes. `what` begins its message. */
export function watched<Made extends object>(
  device: GPUDevice,
  filter: GPUErrorFilter,
  what: string,
  make: () => Made,
): Made {
  let made: Made | undefined;
  device.pushErrorScope(filter);
  try {
    return (made = make());
  } finally {
    device.popErrorScope().then(
      (error) => made && error && faults.set(made, new Error(`${what}: ${error.message}`)),
      // The device is lost, which is reported in its own way.
      () => {},
    );
  }
}

export const allocated = <Made extends object>(device: GPUDevice, what: string, make: () => Made): Made =>
  watched(device, 'out-of-memory', `the webgpu device is out of memory for ${what}`, make);

/** Throws if the object has turned out to be invalid. */
export function checked<Made extends object>(made: Made): Made {
  const fault = faults.get(made);
  if (fault) throw fault;
  return made;
}
